"""Skills, the ruff driver and the fixers."""
