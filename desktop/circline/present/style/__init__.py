"""The colours, icons and sounds that every renderer shares."""
