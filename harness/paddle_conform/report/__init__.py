"""Report: stored results become text, pages and comparisons. Nothing here needs Paddle."""
