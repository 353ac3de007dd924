"""Real browsers, each driven by its own protocol with no Node, and a guest who uses the page in one."""
