"""Reads and edits the YAML of dag-factory, keeping its comments and layout."""
