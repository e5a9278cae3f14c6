"""Turns records into documents that people read."""
