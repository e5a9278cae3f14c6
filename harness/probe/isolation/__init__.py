"""Confines a process, holds it to its limits, and ends all that it starts."""
