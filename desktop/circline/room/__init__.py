"""A room without I/O: its model, its protocol, its host, its client, and the session that joins the last two."""
