"""What each command does, apart from its terminal output."""
