"""Sampling, judged by statistical tests."""
