"""The first layer: migrates one unit and writes its review document."""
