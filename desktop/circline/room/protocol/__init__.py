"""What a host and its guests say to each other."""
