"""What the interface needs from the operating system: a display, the desktop, sound and threads."""
