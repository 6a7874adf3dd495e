"""Activations, with their layers."""
