"""The Claude client and its recordings."""
