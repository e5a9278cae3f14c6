import os
import zipfile

import pytest

from harness.estate import files
from harness.estate.discovery.left_out import HIDDEN, ZIPPED, with_left_out
from harness.estate.files import list_project
from harness.pipeline.kinds.registry import discover_units
from harness.records.layout import Layout
from tests.support.small_dags import small_dag
from tests.support.workspaces import write_tree

LAYOUT = Layout(plugins=("plugins",))
BYSTANDER = {"dags/other.py": small_dag("other", "kind = 'data'", "'other.sh'"), "dags/other.sh": "true"}


def left_out(root):
    """By unit, what it lacks and why. Units that lack nothing are not listed."""
    units = with_left_out(discover_units(root, LAYOUT), root, list_project(root, LAYOUT), LAYOUT)
    return {unit.path: {each.path: each.why for each in unit.left_out} for unit in units if unit.left_out}


@pytest.fixture
def project(tree):
    return lambda more: tree({"plugins/__init__.py": "", **BYSTANDER, **more})


@pytest.mark.parametrize(
    ("code", "link", "needed"),
    [
        ("run('load.sql')", "dags/load.sql", "dags/load.sql"),
        ("run('load.sql')", "dags/sql", "dags/sql/load.sql"),
        ("run(f'sql/{table}.sql')", "dags/sql", "dags/sql/load.sql"),
        ("glob('settings/*.yaml')", "settings", "settings/a.yaml"),
        ("import naming", "dags/naming.py", "dags/naming.py"),
        ("def task():\n    from lib.naming import name", "plugins/lib", "plugins/lib/naming.py"),
    ],
)
def test_what_is_linked_from_outside_stops_its_user_alone(project, tmp_path, code, link, needed):
    root = project({"dags/a.py": small_dag("a", code)})
    (root / link).symlink_to(write_tree(tmp_path / "outside", {needed: "text = 1"}) / link)
    assert left_out(root) == {"dags/a.py": {needed: files.LINKED}}


def test_a_helpers_template_stops_the_helper_and_its_users(project):
    helper = {"dags/steps.py": "SQL = 'big.sql'", "dags/big.sql": b" " * (files.MAX_FILE_BYTES + 1)}
    root = project({"dags/a.py": small_dag("a", "import steps"), **helper})
    assert left_out(root) == {
        path: {"dags/big.sql": files.TOO_LARGE} for path in ("dags/a.py", "dags/steps.py")
    }


def test_data_stops_nothing(project, tmp_path):
    large = b" " * (files.MAX_FILE_BYTES + 1)
    code = "open('big.csv'), open('big.json'), open('data/rows.csv')"
    root = project({"dags/a.py": small_dag("a", code), "dags/big.csv": large, "dags/big.json": large})
    (root / "dags/data").symlink_to(write_tree(tmp_path / "outside", {"rows.csv": "1"}))
    assert left_out(root) == {}


def test_a_template_among_data(project, monkeypatch):
    monkeypatch.setattr(files, "DATA_FILES", 10)
    data = {f"assets/{number}.png": "" for number in range(20)}
    root = project({"dags/a.py": small_dag("a", "run('mail.html')"), "assets/mail.html": "{{ ds }}", **data})
    assert left_out(root) == {"dags/a.py": {"assets/mail.html": files.AMONG_DATA}}


def test_hidden_files_count_if_they_are_named_or_are_dags(project):
    hidden = {"dags/.sql/load.sql": "", "dags/.old/b.py": small_dag("b"), "dags/.yamllint.yaml": "a: 1"}
    root = project({"dags/a.py": small_dag("a", "run('.sql/load.sql'), glob('*.yaml')"), **hidden})
    assert left_out(root) == {
        "dags/a.py": {"dags/.sql/load.sql": HIDDEN},
        "dags/.old/b.py": {"dags/.old/b.py": HIDDEN},
    }


def test_links_to_nothing(project):
    root = project({"dags/a.py": small_dag("a", "run('load.sql'), run('queries/b.sql')")})
    for link in ("dags/load.sql", "dags/queries", "dags/b.py", "unused"):
        (root / link).symlink_to("gone")
    assert left_out(root) == {
        "dags/a.py": dict.fromkeys(["dags/load.sql", "dags/queries"], files.BROKEN_LINK),
        "dags/b.py": {"dags/b.py": files.BROKEN_LINK},
        "dags/queries": {"dags/queries": files.BROKEN_LINK},
    }


def test_each_linked_dag_is_a_unit_unless_airflow_ignores_it(project, tmp_path):
    outside = {"b.py": small_dag("b"), "team/c.py": small_dag("c"), "team/old.py": small_dag("old")}
    root = project({"dags/.airflowignore": "old"})
    for name in ("b.py", "team"):
        (root / "dags" / name).symlink_to(write_tree(tmp_path / "outside", outside) / name)
    assert left_out(root) == {path: {path: files.LINKED} for path in ("dags/b.py", "dags/team/c.py")}


def test_only_a_zip_from_which_airflow_loads_dags_is_a_unit(project):
    root = project({"dags/.airflowignore": "old"})
    for name, member in {"bundle": "b.py", "old": "b.py", "spark_job": "job/b.py", "rows": "b.csv"}.items():
        with zipfile.ZipFile(root / f"dags/{name}.zip", "w") as archive:
            archive.writestr(member, small_dag("b"))
    assert left_out(root) == {"dags/bundle.zip": {"dags/bundle.zip": ZIPPED}}


def test_names_that_are_not_utf_8(project):
    named = {b"dags/caf\xe9.py": small_dag("b"), b"dags/\xe9t\xe9/c.py": small_dag("c"), b"dags/\xe9.txt": ""}
    root = project({os.fsdecode(name): text for name, text in named.items()})
    shown = (r"dags/caf\xe9.py", r"dags/\xe9t\xe9/c.py")
    assert left_out(root) == {path: {path: files.NOT_UTF_8} for path in shown}
