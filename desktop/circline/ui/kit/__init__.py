"""The controls that every screen is made of. Sizes are design pixels, which grow with the window."""
