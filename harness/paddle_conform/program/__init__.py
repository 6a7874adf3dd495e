"""A program is plain data. `execute` writes and interprets it; the printer here turns it into Python source."""
