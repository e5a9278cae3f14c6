"""The fourth layer: a person signs off."""
