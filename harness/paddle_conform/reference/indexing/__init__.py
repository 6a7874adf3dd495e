"""Reading and writing elements by position or by mask."""
