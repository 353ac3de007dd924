"""Everything that Circline keeps on disk. Every file carries a format version."""
