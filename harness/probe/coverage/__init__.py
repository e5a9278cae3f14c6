"""Notes which of the project's code runs, and which of its files are read and rendered."""
