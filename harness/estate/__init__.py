"""What a project holds: its layout, units and batches."""
