"""Scripts that show a fault with Paddle and NumPy alone."""
