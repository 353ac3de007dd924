"""Computer players. They are clients, and see only what their seat sees."""
