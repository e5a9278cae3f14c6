"""Derives the skill's table of moved and removed names from the published packages."""
