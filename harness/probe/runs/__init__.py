"""Plans runs, and takes the place of the scheduler in them."""
