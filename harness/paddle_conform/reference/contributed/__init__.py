"""Where `paddle-conform new` puts a reference, until it moves to its family."""
