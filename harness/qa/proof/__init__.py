"""Which changed lines ran, which were only checked against the installed target, and which neither."""
