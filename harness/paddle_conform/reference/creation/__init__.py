"""Tensors made from shapes, scalars and Python data."""
