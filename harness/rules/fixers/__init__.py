"""One change per file. A file serves the rule that has its name."""
