"""Seeds faults into migrated estates, and counts those that QA catches."""
