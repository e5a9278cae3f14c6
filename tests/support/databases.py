"""One pair of environments with database providers, and a PostgreSQL server of the tests' own."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from harness.records.runtime import DEFAULT_LEGACY, DEFAULT_TARGET, Stack
from scripts.prepare_tests import put_postgres_on_path

PROVIDERS = tuple(
    f"apache-airflow-providers-{name}" for name in ("microsoft-mssql", "mysql", "postgres", "sqlite")
)
LEGACY, TARGET = (
    Stack(airflow=version, providers=PROVIDERS, packages=("numpy", "pandas"))
    for version in (DEFAULT_LEGACY, DEFAULT_TARGET)
)


@contextmanager
def postgres():
    """Gives the folder of its Unix socket. It listens on nothing else."""
    put_postgres_on_path()
    user = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def run(*command):
            subprocess.run(command, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        run(
            "initdb",
            "--no-sync",
            "--auth=trust",
            "--username=tester",
            "--encoding=UTF8",
            "--locale=C",
            "data",
        )
        options = f"-c listen_addresses='' -c unix_socket_directories={folder} -c port=5432 -c fsync=off"
        run("pg_ctl", "start", "--pgdata=data", "--log=log", f"--options={options}")
        try:
            yield Path(folder)
        finally:
            run("pg_ctl", "stop", "--pgdata=data", "--mode=immediate")


def psql(server, script):
    command = [
        "psql",
        "-XqAt",
        "--set=ON_ERROR_STOP=1",
        f"--host={server}",
        "--port=5432",
        "postgres",
        "tester",
    ]
    done = subprocess.run(command, input=script, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout
