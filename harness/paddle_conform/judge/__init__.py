"""Judge: an observation and an oracle give findings. docs/judging.md explains the limits."""
