from tests.support.running import legacy_dag
from tests.support.workspaces import Project


def test_the_steps_go_to_the_log_and_with_verbose_to_the_terminal(tmp_path):
    project = Project(tmp_path, {"dags/a.py": legacy_dag("a"), "dags/b.py": legacy_dag("b")}, batch_size=1)
    assert "fixers wrote" not in project.migrate("--batch", 1, expect=0).stderr
    loud = project.run("--verbose", "migrate", "--batch", 2, expect=0)
    assert "dags/b.py: observing on Airflow 3.3.2" in loud.stderr
    assert "observing" not in loud.stdout
    log = (project.workspace / ".harness/harness.log").read_text()
    assert "dags/a.py: fixers wrote" in log
    assert "dags/b.py: qa wrote" in log


def test_the_log_has_the_traceback_of_an_error_and_the_terminal_does_not(tmp_path):
    project = Project(tmp_path, {"dags/a.py": legacy_dag("a")})
    assert "Traceback" not in project.run("--log-file", "own.log", "migrate", expect=2).stderr
    assert "Traceback" in (project.workspace / "own.log").read_text()
    assert "No such file" in project.run("--log-file", "nowhere/own.log", "status", expect=2).stderr
