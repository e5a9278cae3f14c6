"""The third layer: runs both Airflows and compares what they do."""
