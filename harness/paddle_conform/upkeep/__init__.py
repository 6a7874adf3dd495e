"""Tools for those who keep the suite: known deviations, coverage, scaffolds and the strength of a test."""
