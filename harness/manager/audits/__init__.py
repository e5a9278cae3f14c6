"""The static audits. Each takes a brief and returns findings."""
