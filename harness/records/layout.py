"""Where things are in a project. Paths are POSIX and relative to the project, unless absolute."""

from harness.records.base import Record


class Layout(Record):
    dags: tuple[str, ...] = ("dags",)
    """Each folder is a deployment of its own: DAG ids must be unique within one, not across them."""
    plugins: tuple[str, ...] = ()
    include: tuple[str, ...] = ()
    import_roots: tuple[str, ...] = ()
    """On `sys.path`, after the DAG folder and the plugins."""
    package_name: str | None = None
    """The name under which the project as a whole is imported, if it is."""
    requirements: tuple[str, ...] = ()
    airflow_cfg: str | None = None
    variables: tuple[str, ...] = ()
    connections: tuple[str, ...] = ()
    environment: dict[str, str] = {}
    """Environment variables for DAG code, on both sides."""
