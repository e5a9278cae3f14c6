"""The batch runner: briefs, the repair loop and the store."""
