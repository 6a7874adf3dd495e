"""Optimizers, schedulers and gradient clipping."""
