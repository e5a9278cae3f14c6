version: 1
rules:
  - id: apply-defaults
    order: 110
    title: "`@apply_defaults` is gone"
    reason: Operators have applied `default_args` by themselves since Airflow 2.0, and Airflow 3 removed the decorator.
    proved_by: [import, definition]
  - id: dead-imports
    order: 800
    title: Imports that the migration left without a use
    reason: Nothing uses them after the other changes, and some no longer exist.
    proved_by: [import]
tables:
  tidying: [dead-imports]
