"""Expand: a case becomes variants, which depend on nothing but the case."""
