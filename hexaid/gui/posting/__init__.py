"""Getting a position out to a forum or a printer, and back in."""
