"""Ordinary teamwork: edits after promotion, pulls, branches and rollbacks."""

import json
import shutil

import pytest

from harness.pipeline.state import migration, qa_inputs
from tests.support.crashing import files_in
from tests.support.running import legacy_dag
from tests.support.teamwork import Clone, edit, shared_airflows
from tests.support.workspaces import write_tree

ORDERS, STOCK, HELPER = "dags/orders.py", "dags/stock.py", "dags/naming.py"
FILES = {
    ORDERS: legacy_dag("orders", "from naming import START\n"),
    STOCK: legacy_dag("stock", "from naming import START\n"),
    HELPER: "from airflow.utils.dates import days_ago\n\nSTART = days_ago(1)\n",
}
COMMENTED = ("with DAG", "# Ask the finance team first.\nwith DAG")
NEW_COMMAND = ("echo {{ ds }}", "echo for {{ ds }}")


@pytest.fixture(scope="module", autouse=True)
def _airflows(tmp_path_factory):
    with shared_airflows(tmp_path_factory.mktemp("airflows")):
        yield


@pytest.fixture
def fresh(tmp_path):
    return Clone.first(tmp_path / "mine", FILES, batch_size=1)


@pytest.fixture
def mine(fresh):
    fresh.migrate(expect=0)
    fresh.commit()
    return fresh


@pytest.fixture
def promoted(mine):
    mine.run("approve", *FILES, expect=0)
    mine.run("promote", expect=0)
    return mine


def all_are(state):
    return dict.fromkeys(FILES, state)


@pytest.mark.parametrize("command", ["status", "plan", "report", "verify"])
def test_a_command_that_shows_something_changes_no_record_and_no_baseline(mine, command):
    edit(mine.project / ORDERS, *NEW_COMMAND)
    edit(mine.migrated / STOCK, *COMMENTED)
    write_tree(mine.project, {"dags/new.py": legacy_dag("new")})
    kept = [files_in(mine.workspace / folder) for folder in ("state", "sandbox")]
    mine.run(command, expect=0)
    assert [files_in(mine.workspace / folder) for folder in ("state", "sandbox")] == kept
    assert mine.states() == {HELPER: "pending", ORDERS: "pending", STOCK: "pending", "dags/new.py": "pending"}


def test_an_edit_after_promotion_is_proved_against_the_baseline_which_stays(promoted):
    edit(promoted.project / ORDERS, *COMMENTED)
    assert "edited after promotion" in promoted.units()[ORDERS]["note"]
    promoted.migrate(expect=0)
    assert (promoted.baseline / ORDERS).read_text() == FILES[ORDERS]
    assert promoted.states() == all_are("promoted") | {ORDERS: "ready"}
    assert "Edited after promotion" in (promoted.workspace / f"reports/batch-01/{ORDERS}.md").read_text()
    promoted.run("approve", ORDERS, expect=0)
    assert promoted.states() == all_are("promoted")
    edit(promoted.project / ORDERS, "0 2 * * *", "0 3 * * *")
    assert "03:00" in promoted.migrate(expect=1)


@pytest.mark.parametrize("command", [["status"], ["migrate", "--all", "--jobs", "1"]])
def test_undoing_an_edit_of_a_promoted_helper_brings_every_state_back(promoted, command):
    edit(promoted.project / HELPER, "START =", "# When it all began.\nSTART =")
    promoted.run(*command, expect=0)
    assert "promoted" not in promoted.states().values()
    edit(promoted.project / HELPER, "# When it all began.\n", "")
    assert promoted.states() == all_are("promoted")


def test_a_fresh_clone_has_the_baseline_of_promoted_files(promoted, tmp_path):
    promoted.commit()
    theirs = promoted.cloned_to(tmp_path / "theirs")
    assert theirs.states() == all_are("promoted")
    theirs.migrate(expect=0)
    assert {name: (theirs.baseline / name).read_text() for name in FILES} == FILES


def test_a_colleagues_edit_and_approval_survive_my_stale_sandbox(mine, tmp_path):
    theirs = mine.cloned_to(tmp_path / "theirs")
    theirs.migrate(expect=0)
    edit(theirs.migrated / ORDERS, *COMMENTED)
    theirs.migrate(expect=0)
    theirs.run("approve", ORDERS, HELPER, expect=0)
    mine.pull(theirs)
    assert mine.states() == all_are("approved") | {STOCK: "ready"}
    assert "by hand" not in mine.run("promote", expect=0)
    assert "finance team" in (mine.project / ORDERS).read_text()


@pytest.mark.parametrize("command", [["status"], ["migrate", "--all", "--jobs", "1"]])
def test_an_approved_edit_returns_with_its_branch(mine, command):
    edit(mine.migrated / ORDERS, *COMMENTED)
    mine.migrate(expect=0)
    mine.run("approve", ORDERS, HELPER, expect=0)
    edit(mine.project / ORDERS, *NEW_COMMAND)
    mine.run(*command, expect=0)
    assert mine.states()[ORDERS] != "approved"
    (mine.project / ORDERS).write_text(FILES[ORDERS])
    assert mine.states()[ORDERS] == "approved"
    mine.run("promote", expect=0)
    assert "finance team" in (mine.project / ORDERS).read_text()


@pytest.mark.parametrize("is_recorded", [True, False])
def test_an_edit_is_merged_into_the_migration_of_a_changed_legacy_file(mine, is_recorded):
    edit(mine.migrated / ORDERS, *COMMENTED)
    if is_recorded:
        mine.migrate(expect=0)
    edit(mine.project / ORDERS, *NEW_COMMAND)
    mine.migrate(expect=0)
    assert all(
        part in (mine.migrated / ORDERS).read_text() for part in ("finance team", "echo for", "catchup")
    )


def test_a_conflict_is_shown_and_cannot_be_approved_until_it_is_resolved(mine):
    edit(mine.migrated / ORDERS, '"echo {{ ds }}")', '"echo {{ ds }}")  # quietly')
    edit(mine.project / ORDERS, *NEW_COMMAND)
    assert f"sandbox/migrated/{ORDERS}" in mine.migrate(expect=1)
    before, _, rest = (mine.migrated / ORDERS).read_text().partition("<<<<<<< edited by hand\n")
    edited, _, current = rest.partition("=======\n")
    assert "quietly" in edited
    assert "same lines" in mine.run("approve", ORDERS, "--reason", "fine", expect=2)
    (mine.migrated / ORDERS).write_text(before + current.replace(">>>>>>> changed meanwhile\n", ""))
    mine.migrate(expect=0)


def test_two_peoples_edits_of_one_unit_are_merged(mine, tmp_path):
    theirs = mine.cloned_to(tmp_path / "theirs")
    theirs.migrate(expect=0)
    edit(theirs.migrated / ORDERS, *COMMENTED)
    edit(mine.migrated / ORDERS, "from datetime", "# Runs at night.\nfrom datetime")
    for clone in (mine, theirs):
        clone.migrate(expect=0)
    mine.pull(theirs)
    mine.migrate(expect=0)
    theirs.pull(mine)
    assert theirs.states() == all_are("ready")
    assert all(part in (mine.migrated / ORDERS).read_text() for part in ("finance team", "at night"))


def test_people_in_different_batches_merge_with_no_conflict(fresh, tmp_path):
    theirs = fresh.cloned_to(tmp_path / "theirs")
    for clone, batch, path in ((fresh, 1, ORDERS), (theirs, 2, STOCK)):
        write_tree(clone.project, {f"dags/z_of_{clone.root.name}.py": legacy_dag(clone.root.name)})
        clone.migrate("--batch", batch, expect=0)
        clone.run("approve", path, HELPER, expect=0)
        clone.run("promote", expect=0)
    fresh.pull(theirs)
    assert fresh.states() == all_are("promoted") | {
        "dags/z_of_mine.py": "pending",
        "dags/z_of_theirs.py": "pending",
    }


def test_a_rollback_is_recognised_and_respected(mine):
    mine.run("approve", ORDERS, HELPER, expect=0)
    mine.run("promote", expect=0)
    (mine.project / ORDERS).write_text(FILES[ORDERS])
    assert (mine.states()[ORDERS], "rolled back" in mine.units()[ORDERS]["note"]) == ("approved", True)
    mine.run("approve", STOCK, expect=0)
    said = mine.run("promote", expect=0)
    assert ORDERS in said.partition("rolled back")[2]
    assert (mine.project / ORDERS).read_text() == FILES[ORDERS]
    mine.run("promote", ORDERS, expect=0)
    assert mine.states() == all_are("promoted")


def test_a_file_that_is_rolled_back_and_then_edited_is_legacy_code_again(promoted):
    (promoted.project / ORDERS).write_text(FILES[ORDERS].replace(*NEW_COMMAND))
    promoted.migrate(expect=0)
    assert (promoted.baseline / ORDERS).read_text() == (promoted.project / ORDERS).read_text()
    assert (promoted.states()[ORDERS], promoted.units()[ORDERS]["note"]) == ("ready", "")


def test_a_rolled_back_helper_is_named_as_missing(promoted):
    (promoted.project / HELPER).write_text(FILES[HELPER])
    assert f"The migrated {HELPER} is missing for {ORDERS}, {STOCK}" in promoted.run("promote")


def test_promotion_keeps_the_mode_that_the_file_has_now(mine):
    mine.run("approve", *FILES, expect=0)
    (mine.project / ORDERS).chmod(0o600)
    mine.run("promote", expect=0)
    assert (mine.project / ORDERS).stat().st_mode & 0o777 == 0o600


def test_promotion_names_all_that_it_leaves_out(mine):
    mine.run("approve", ORDERS, HELPER, expect=0)
    (mine.project / ORDERS).unlink()
    said = mine.run("promote", expect=0)
    assert ORDERS in said.partition("deleted from the project")[2]
    assert STOCK in said.partition("not approved")[2]
    assert f"{HELPER} is now migrated, but is also used by 1 file not yet promoted: {STOCK}" in said
    assert not (mine.project / ORDERS).exists()


def test_a_deleted_promoted_helper_stays_in_the_baseline_and_its_users_fail(promoted):
    (promoted.project / HELPER).unlink()
    promoted.migrate()
    assert (promoted.baseline / HELPER).read_text() == FILES[HELPER]
    assert not (promoted.migrated / HELPER).exists()
    assert "promoted" not in promoted.states().values()


def test_promotion_to_a_branch_makes_one_commit_for_each_unit(mine):
    mine.run("approve", *FILES, expect=0)
    mine.run("promote", "--branch", "airflow-3", expect=0)
    subjects = mine.git("log", "--reverse", "--format=%s", "main..airflow-3").splitlines()
    assert subjects == [f"Migrate {path} to Airflow 3.3.2" for path in (HELPER, ORDERS, STOCK)]
    assert mine.git("show", "--name-only", "--format=", "airflow-3") == f"project/{STOCK}"
    assert all(
        part in mine.git("log", "-1", "airflow-3") for part in ("catchup=True", "QA:", "Approved by mine")
    )
    assert (mine.git("branch", "--show-current"), (mine.project / STOCK).read_text()) == (
        "main",
        FILES[STOCK],
    )
    assert "Nothing to promote" in mine.run("promote", "--branch", "airflow-3", expect=0)
    mine.commit()
    mine.git("merge", "--no-edit", "airflow-3")
    mine.migrate(expect=0)
    assert mine.states() == all_are("promoted")
    (mine.project / STOCK).write_text(FILES[STOCK])
    assert "rolled back" in mine.units()[STOCK]["note"]


def test_promotion_to_the_branch_at_hand_commits_nothing_else(mine):
    mine.run("approve", ORDERS, HELPER, expect=0)
    write_tree(mine.project, {"notes.txt": "not yet"})
    mine.git("add", "project/notes.txt")
    mine.run("promote", "--branch", "main", expect=0)
    assert mine.git("diff", "--name-only", "HEAD~2", "HEAD").split() == [
        f"project/{HELPER}",
        f"project/{ORDERS}",
    ]


@pytest.mark.parametrize("branch", ["-x", "two words", ""])
def test_a_name_that_is_no_branch_is_refused(mine, branch):
    assert "branch" in mine.run("promote", f"--branch={branch}", expect=2)


def test_promotion_to_a_branch_needs_a_repository(mine):
    shutil.rmtree(mine.root / ".git")
    assert "not a git repository" in mine.run("promote", "--branch", "next", expect=2)


def test_an_edit_of_a_file_that_is_no_candidate_is_set_aside(mine):
    write_tree(mine.project, {"notes.txt": "first"})
    mine.migrate(expect=0)
    (mine.migrated / "notes.txt").write_text("mine")
    assert "superseded" in mine.migrate(expect=0)
    assert (mine.workspace / "sandbox/superseded/notes.txt.1").read_text() == "mine"


def test_a_reason_that_is_not_utf_8_is_refused(mine):
    assert "UTF-8" in mine.run("reject", ORDERS, "--reason", "caf\udce9", expect=2)
    assert mine.states()[ORDERS] == "ready"


def test_init_keeps_exports_and_copies_out_of_git(tmp_path):
    secret = json.dumps({"db": {"conn_type": "postgres", "password": "hunter2-hunter2"}})
    write_tree(tmp_path / "repo", {"workspace/secret.json": secret, "workspace/.gitignore": b"*.log"})
    write_tree(tmp_path / "repo/project", FILES | {"connections.json": secret})
    clone = Clone(tmp_path / "repo")
    clone.git("init", "--quiet")
    exports = ["--connections", "secret.json", "--connections", "../project/connections.json"]
    for _ in range(2):
        clone.run("init", "../project", "--from", "2.10.5", *exports, expect=0)
    clone.migrate(expect=0)
    clone.git("add", "workspace")
    assert {name.split("/")[1] for name in clone.git("ls-files").split()} == {
        ".gitignore",
        "harness.yaml",
        "state",
    }
    assert [name for name, (text, _) in files_in(clone.workspace).items() if b"hunter2" in text] == [
        "secret.json"
    ]
    lines = (clone.workspace / ".gitignore").read_text().splitlines()
    assert (lines[0], lines.count("/.harness/")) == ("*.log", 1)


@pytest.fixture
def upgrade(monkeypatch):
    def to_a_newer_qa(clone):
        monkeypatch.setattr(qa_inputs, "qa_version", lambda: "newer")
        monkeypatch.setattr(migration, "release", lambda: "newer")
        monkeypatch.setattr("harness.pipeline.state.decided.release", lambda: "newer")
        shutil.rmtree(clone.workspace / ".harness")  # The overview goes by the time stamps of the code.

    return to_a_newer_qa


def test_a_newer_qa_renews_the_evidence_and_the_approval_stands(mine, upgrade):
    mine.run("approve", ORDERS, HELPER, expect=0)
    upgrade(mine)
    assert mine.states() == all_are("approved") | {STOCK: "pending"}
    assert "earlier release" in mine.units()[ORDERS]["note"]
    mine.migrate(expect=0)
    assert (mine.states(), mine.units()[ORDERS]["note"]) == (all_are("approved") | {STOCK: "ready"}, "")


def test_an_approval_falls_if_a_newer_qa_finds_something(mine, upgrade, monkeypatch):
    from harness.pipeline.kinds import registry

    edit(mine.migrated / ORDERS, *NEW_COMMAND)
    examine = registry.examine
    with monkeypatch.context() as earlier:
        # The earlier QA was blind to this fault.
        blind = lambda *asked: examine(*asked).model_copy(update={"checks": ()})  # noqa: E731
        earlier.setattr(registry, "examine", blind)
        mine.migrate(expect=0)
    mine.run("approve", ORDERS, HELPER, expect=0)
    upgrade(mine)
    assert f"refused   {ORDERS}" in mine.run("promote", "--jobs", 1, expect=1)
    assert (mine.states()[ORDERS], (mine.project / ORDERS).read_text()) == ("needs-human", FILES[ORDERS])
    assert list((mine.workspace / "state/events" / ORDERS).glob("decision-*"))


def test_an_approval_stands_after_a_change_of_skill_that_gives_the_same_candidate(mine):
    mine.run("approve", *FILES, expect=0)
    write_tree(mine.workspace, {"own/SKILL.md": "---\nname: own\nextends: airflow-2-to-3\n---\nBe brief.\n"})
    edit(mine.workspace / "harness.yaml", "batch_size", "skill: own\nbatch_size")
    assert mine.states() == all_are("pending")
    mine.migrate(expect=0)
    assert mine.states() == all_are("approved")
