name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - id: python
        uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Keep the Airflow environments, and the Pythons that they link to
        uses: actions/cache@v5
        with:
          path: |
            ~/.cache/dag-harness
            ~/.local/share/uv/python
          # With no restore-keys: a change to how environments are built must be tested on new ones.
          key: airflow-${{ steps.python.outputs.python-version }}-${{ hashFiles('harness/runtime/**', 'harness/records/runtime.py', 'constraints.txt') }}
      - name: Let bubblewrap make user namespaces, so that its tests are not skipped
        run: sudo sysctl --write kernel.apparmor_restrict_unprivileged_userns=0
      - run: bash .ci/run
