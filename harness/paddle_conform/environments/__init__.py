"""Other builds of Paddle: find or make a Python that has one, and run today's paddle-conform in it."""
