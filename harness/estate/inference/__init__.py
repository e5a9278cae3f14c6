"""Works out the settings of `harness.yaml` from what a project shows."""
