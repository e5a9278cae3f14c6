"""Which files of a project are DAGs, and what each of them uses."""
