"""Normalisation of batches, layers, groups and vectors."""
