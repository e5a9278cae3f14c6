"""Reads and edits Python through LibCST. It knows no rule and no skill."""
