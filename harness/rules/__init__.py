"""Runs a skill's rules over a unit: loads skills, and holds the fixers and what they share."""
