"""Stand-ins and drivers that several tests share."""
