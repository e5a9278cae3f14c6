"""Mends a candidate from its failed checks alone."""
