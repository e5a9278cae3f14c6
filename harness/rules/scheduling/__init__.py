"""When the DAGs of a unit run, as far as their code shows."""
