"""Takes a batch of units through the four layers."""
