"""Where a workspace keeps things, and how they are read and written."""
