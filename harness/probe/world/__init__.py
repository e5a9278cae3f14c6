"""What DAG code meets in place of its deployment: the same on both sides."""
