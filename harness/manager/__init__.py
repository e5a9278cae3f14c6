"""The second layer: static review, within a unit and across batches."""
