"""Drives a case through expand, execute and judge, in a worker that may die."""
