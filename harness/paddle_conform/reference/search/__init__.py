"""Sorting, selection and look-up."""
