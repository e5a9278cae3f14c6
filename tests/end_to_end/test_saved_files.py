"""Files as people save them give the result of a clean file, and keep their ways."""

import codecs

import pytest

from harness.runtime.sandboxes import Landlock
from tests.support.small_dags import small_dag
from tests.support.workspaces import Project

HABITS = {
    "clean": str.encode,
    "bom": lambda text: codecs.BOM_UTF8 + text.encode(),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "notepad": lambda text: codecs.BOM_UTF8 + text.rstrip().replace("\n", "\r\n").encode(),
    "tabs": lambda text: text.replace("    ", "\t").encode(),
    "no_final_newline": lambda text: text.rstrip().encode(),
    "latin": lambda text: f"# coding: latin-1\n{text}".encode("latin-1"),
    "executable": str.encode,
    "ventes d'été/prévisions [v2]": str.encode,
}
BROKEN = {
    "python_2": (small_dag("python_2", 'print "starting"'), ".py:5"),
    "conflict": (small_dag("conflict", "<<<<<<< HEAD\nx = 1\n=======\nx = 2\n>>>>>>> main"), ".py:5"),
    "huge": (small_dag("huge", "# padding\n" * 600_000), "limit of 5 MB"),
}
CONFIGURED = (
    "import pathlib, yaml\nconfig = yaml.safe_load((pathlib.Path(__file__).parent / '{}').read_text())"
)
OTHERS = {
    "dags/__init__.py": b"",
    "dags/templated.py": small_dag("templated", command="'daily load.sh'").encode(),
    "dags/daily load.sh": codecs.BOM_UTF8 + b"echo {{ execution_date }}\r\n\techo done",
    "dags/empty_config.py": small_dag("empty_config", CONFIGURED.format("empty.yml")).encode(),
    "dags/empty.yml": b"",
    "dags/twice.py": small_dag("twice", CONFIGURED.format("twice.yml")).encode(),
    "dags/twice.yml": codecs.BOM_UTF8 + b"retries: 1\r\nretries: 2",
}
# The other tests get bubblewrap where it is installed, so this one takes real Airflow through the fallback.
ISOLATION = "landlock" if Landlock().landlock_version else "auto"


def dag_id(habit):
    return f"dag_{list(HABITS).index(habit)}"


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    files = {f"dags/{habit}.py": save(small_dag(dag_id(habit), "# café")) for habit, save in HABITS.items()}
    files |= {f"dags/{name}.py": text.encode() for name, (text, _) in BROKEN.items()} | OTHERS
    project = Project(tmp_path_factory.mktemp("saved") / "mes données", files, isolation=ISOLATION)
    (project.path / "dags/executable.py").chmod(0o755)
    project.migrate(expect=1)
    project.run("approve", *(path for path, state in project.states().items() if state == "ready"), expect=0)
    project.run("promote", expect=0)
    return project


@pytest.fixture(scope="module")
def states(project):
    return project.states()


@pytest.mark.parametrize("habit", HABITS)
def test_the_promoted_file_is_the_clean_result_saved_the_same_way(project, states, habit):
    clean = (project.path / "dags/clean.py").read_text()
    assert "logical_date" in clean
    assert states[f"dags/{habit}.py"] == "promoted"
    expected = HABITS[habit](clean.replace(dag_id("clean"), dag_id(habit)))
    assert (project.path / f"dags/{habit}.py").read_bytes() == expected


def test_the_executable_bit_is_kept(project):
    assert (project.path / "dags/executable.py").stat().st_mode & 0o777 == 0o755
    assert (project.path / "dags/clean.py").stat().st_mode & 0o111 == 0


def test_a_template_keeps_its_ways(project):
    expected = OTHERS["dags/daily load.sh"].replace(b"execution_date", b"logical_date")
    assert (project.path / "dags/daily load.sh").read_bytes() == expected


def test_empty_files_are_no_fault(project, states):
    assert states["dags/empty_config.py"] == "promoted"
    assert (project.migrated / "dags/__init__.py").read_bytes() == b""


def test_a_duplicate_key_is_found_behind_a_byte_order_mark(project, states):
    assert states["dags/twice.py"] == "needs-human"
    assert "on lines 1 and 2" in project.document("dags/twice.py")


@pytest.mark.parametrize("name", BROKEN)
def test_what_cannot_be_read_goes_to_a_person_with_the_place(project, states, name):
    assert states[f"dags/{name}.py"] == "needs-human"
    assert BROKEN[name][1] in project.document(f"dags/{name}.py")
