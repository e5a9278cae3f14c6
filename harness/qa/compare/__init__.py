"""Compares what two Airflows did. Nothing here knows of a particular fault."""
