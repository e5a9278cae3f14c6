import os

from harness.estate import files
from harness.estate.files import list_project, project_files
from harness.records.layout import Layout


def test_environments_version_control_and_caches_are_left_behind(tree):
    kept = ["dags/.airflowignore", "dags/é t.py", "dags/lookup.csv", "requirements.txt"]
    left = [
        ".git/HEAD",
        ".env",
        "py/pyvenv.cfg",
        "py/lib/a.py",
        "dags/__pycache__/a.pyc",
        "ui/node_modules/a.js",
    ]
    assert project_files(tree(dict.fromkeys(kept + left, "")), Layout()) == sorted(kept)


def test_a_folder_of_data_is_not_walked_to_its_end(tree, monkeypatch):
    monkeypatch.setattr(files, "DATA_FILES", 10)
    root = tree({"dags/a.py": "", **{f"lake/day={day}/part.csv": "" for day in range(100)}})
    scanned, scandir = [], os.scandir
    monkeypatch.setattr(os, "scandir", lambda path: scanned.append(path) or scandir(path))
    listing = list_project(root, Layout())
    assert (listing.files, listing.data_folders) == (["dags/a.py"], ["lake"])
    assert len(scanned) < 15


def test_a_script_among_the_data_does_not_make_it_code(tree, monkeypatch):
    monkeypatch.setattr(files, "DATA_FILES", 10)
    root = tree({"exports/fetch.sh": "", **{f"exports/{number}.csv": "" for number in range(50)}})
    assert project_files(root, Layout()) == ["exports/fetch.sh"]


def test_no_dag_is_lost_behind_data(tree, monkeypatch):
    monkeypatch.setattr(files, "DATA_FILES", 10)
    root = tree({"dags/team/z/a.py": "", **{f"dags/team/data/{number}.csv": "" for number in range(20)}})
    assert project_files(root, Layout()) == ["dags/team/z/a.py"]


def test_no_helper_is_lost_behind_data(tree, monkeypatch):
    monkeypatch.setattr(files, "DATA_FILES", 10)
    root = tree({"src/lib/a.py": "", **{f"src/data/{number}.csv": "" for number in range(20)}})
    assert project_files(root, Layout()) == ["src/lib/a.py"]


def test_links_are_followed_only_within_the_project(tree, tmp_path):
    root = tree({"dags/a.py": "", "common/b.py": ""})
    (tmp_path / "private.py").write_text("")
    (root / "dags/common").symlink_to("../common")
    (root / "dags/loop").symlink_to("..")
    (root / "dags/broken.py").symlink_to("gone.py")
    (root / "dags/out.py").symlink_to(tmp_path / "private.py")
    listing = list_project(root, Layout())
    assert listing.files == ["common/b.py", "dags/a.py", "dags/common/b.py"]
    assert listing.left_out == {"dags/out.py": files.LINKED, "dags/broken.py": files.BROKEN_LINK}


def test_what_a_workspace_inside_the_project_wrote_is_not_the_project(tree):
    root = tree(dict.fromkeys(["a.py", "harness.yaml", "sandbox/migrated/a.py"], ""))
    assert project_files(root, Layout(dags=(".",))) == ["a.py", "harness.yaml"]


def test_a_teams_own_reports_folder_is_kept_beside_a_workspace(tree):
    root = tree(dict.fromkeys(["harness.yaml", "reports/weekly.py", "state/sync.py"], ""))
    assert project_files(root, Layout(dags=(".",))) == ["harness.yaml", "reports/weekly.py", "state/sync.py"]


def test_a_file_that_the_settings_name_is_taken_even_if_hidden(tree):
    root = tree({"dags/a.py": "", ".dev/variables.json": "{}"})
    assert ".dev/variables.json" in project_files(root, Layout(variables=(".dev/variables.json",)))
