"""Losses and distances, with their layers."""
