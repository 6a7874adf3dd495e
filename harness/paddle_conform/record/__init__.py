"""Record: results go to disk as they come. docs/results.md describes the files."""
