"""Load: files become cases. Text is never evaluated, and Paddle is never imported."""
