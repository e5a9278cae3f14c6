"""Databases that exist only below the hooks, SQLAlchemy and the drivers, which all run."""
