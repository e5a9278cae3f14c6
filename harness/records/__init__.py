"""The frozen artifacts that the layers pass to each other."""
