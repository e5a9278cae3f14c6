"""What state each unit is in, derived from what is stored."""
