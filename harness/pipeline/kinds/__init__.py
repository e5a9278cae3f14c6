"""The kinds of unit. Each is one file here that sets `KIND`: how it is found, migrated and proved."""
