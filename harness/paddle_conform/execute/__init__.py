"""Execute: the only step that imports Paddle. It observes and never judges.

Import `runtime` and call `runtime.start()` before anything else here.
"""
