"""The parts that pages are made of. A renderer knows these, and no game's rules."""
