"""Grades the pipeline on tickets with known right outcomes."""
