"""The data that passes between the steps. Nothing here does any work."""
