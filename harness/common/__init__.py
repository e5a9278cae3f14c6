"""Plumbing that several layers need, once: files, text, secrets, Python source, requirements and ruff."""
