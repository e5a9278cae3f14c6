"""A migration to Airflow 3 through the command, the real SDK, the scripted server and real Airflow."""

import json
import re
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.support import answers
from tests.support.answers import change, claim, migration, patch
from tests.support.claude_project import ClaudeProject
from tests.support.messages_server import KEY, Status, Stream

FIXTURE = Path(__file__).parents[1] / "fixtures/agents/upgrade"
QUICK, MENDED, REFUSED, FLAGGED, TRUNCATED, CEILING, AFTER = DAGS = [
    f"dags/{name}.py"
    for name in ("a_quick", "b_mended", "c_refused", "d_flagged", "e_truncated", "y_ceiling", "z_after")
]
SECRETS = ("planted-h3lper-secret", "planted-d4g-secret")
QUERY = """\
    with create_session() as session:  # LEGACY_ONLY
        run = session.query(DagRun).filter(DagRun.dag_id == context["dag"].dag_id).first()
        name = run.dag_id
"""
TRUE_CLAIM, WIDE_CLAIM = "label returns the same text.", "label returns the same text on any day."
SPEND_LIMIT = Status(429, "rate_limit_error", error_code="enforced_spend_limit_reached")


def without_the_database(path, *mistakes):
    imports = (
        "from airflow.models import DagRun\n",
        "",
        "from airflow.utils.session import create_session\n",
        "",
    )
    return change(
        path, *imports, QUERY, '    name = context["dag"].dag_id\n', *mistakes, rule="database-access"
    )


def thinking(thought, answer):
    return lambda asked: Stream(json.dumps(answer(asked)), thinking=thought)


def write_script(server):
    server.script("manager", Status(529, "overloaded_error"), Stream(ending="early"), unit=QUICK)
    server.script("manager", thinking("MANAGER_THOUGHT", answers.finding_at(QUICK, "echo")), unit=QUICK)
    server.script("skeptic", answers.refuted("The timetable keeps ds."), unit=QUICK)
    server.script("manager", answers.finding_at(FLAGGED, "echo", message="The export moves."), unit=FLAGGED)
    server.script("manager", *[Stream(stop_reason="max_tokens")] * 2, unit=TRUNCATED)
    server.script("developer", *[Stream(stop_reason="refusal")] * 2, unit=REFUSED)

    texts = (TRUE_CLAIM, WIDE_CLAIM, *(f"label holds in respect {number}." for number in range(6)))
    claims = [claim(text, "execution", task_id="label") for text in texts]
    server.script(
        "developer",
        migration(without_the_database(MENDED, ".upper()", ".lower()"), claims=claims),
        unit=MENDED,
    )
    server.script("bug_fix", patch(change(MENDED, ".lower()", ".upper()")), unit=MENDED)

    mistakes = (".upper()", ".lstrip()", ".title()", ".rstrip()", ".capitalize()", ".strip()")
    server.script("developer", migration(without_the_database(CEILING, *mistakes)), unit=CEILING)
    mends = (change(CEILING, ".lstrip()", ".upper()"), change(CEILING, ".rstrip()", ".title()"))
    server.script("bug_fix", *map(patch, mends), unit=CEILING)
    server.script("batch", SPEND_LIMIT)


@pytest.fixture(scope="module")
def story(tmp_path_factory):
    """The spend limit stops the review of batch 1, and the command is run again. Then the server is off."""
    files = {f"dags/{path.name}": path.read_bytes() for path in FIXTURE.glob("dags/*.py")}
    project = ClaudeProject(tmp_path_factory.mktemp("upgrade"), files)
    with project.served() as server:
        write_script(server)
        stopped = project.migrate("--all", "--jobs", 1, expect=2)
        states_when_stopped, paid_when_stopped = project.states(), len(server.requests)
        project.run("reject", TRUNCATED, "--reason", "Check the export date.", expect=0)
        server.script(
            "developer", migration(change(TRUNCATED, "with DAG", "# Daily.\nwith DAG")), unit=TRUNCATED
        )
        resumed = project.migrate("--all", "--jobs", 1, expect=1)
    return SimpleNamespace(
        project=project,
        server=server,
        stopped=stopped,
        states_when_stopped=states_when_stopped,
        asked_on_resuming=server.requests[paid_when_stopped:],
        resumed=resumed,
        states=project.states(),
    )


def test_a_unit_that_the_fixers_cover_takes_the_quick_path(story):
    assert story.states[QUICK] == "ready"
    assert not story.server.asked("developer", QUICK)
    document = story.project.document(QUICK)
    assert "quick path" in document
    assert "The timetable keeps ds." in document
    assert re.search(r"[\d,]+ tokens in \([\d,]+ cached\)", document)


def test_the_developer_migrates_qa_fails_it_once_and_bug_fix_mends_it(story):
    assert story.states[MENDED] == "ready"
    assert [len(story.server.asked(role, MENDED)) for role in ("developer", "bug_fix")] == [1, 1]
    migrated = (story.project.migrated / MENDED).read_text()
    assert "name.upper()" in migrated
    assert "create_session" not in migrated
    assert "careful path" in story.project.document(MENDED)
    assert "sent to Bug-Fix" in story.project.document(MENDED)


def test_the_ceiling_stops_the_batch(story):
    assert (story.states[CEILING], story.states[AFTER]) == ("needs-human", "pending")
    assert len(story.server.asked("bug_fix", CEILING)) == 2
    assert "ceiling: 3 QA runs failed" in story.project.document(CEILING)
    assert f"The batch stopped for a person at {CEILING}" in story.resumed.stdout


def test_a_fault_of_the_model_is_named_and_never_ready(story):
    assert story.states[REFUSED] == story.states[TRUNCATED] == "needs-human"
    assert "the model refused to answer" in story.project.document(REFUSED)
    assert "5 of 6 audits answered" in story.project.document(TRUNCATED)
    assert "truncated" in story.project.document(TRUNCATED)


def test_the_spend_limit_stops_the_run_and_finished_work_is_kept(story):
    assert "reached its spend limit" in story.stopped.stderr
    assert "Traceback" not in story.stopped.stderr
    assert "ready" not in story.states_when_stopped.values()
    asked_again = {each.unit for each in story.asked_on_resuming if each.role != "batch"}
    assert asked_again == {REFUSED, TRUNCATED, CEILING}


def test_the_reason_of_a_rejection_goes_into_the_next_attempt(story):
    (asked,) = story.server.asked("developer", TRUNCATED)
    assert "Check the export date." in asked


def test_no_developer_request_holds_another_unit(story):
    requests = story.server.asked("developer")
    assert {each.unit for each in requests} == {MENDED, REFUSED, TRUNCATED, CEILING}
    for asked in requests:
        assert [path for path in DAGS if f"MARK_{Path(path).stem}" in asked] == [asked.unit]


def test_no_bug_fix_request_holds_legacy_source(story):
    assert "LEGACY_ONLY" in story.server.asked("developer", MENDED)[0]
    for asked in story.server.asked("bug_fix"):
        assert not [text for text in ("LEGACY_ONLY", "session.query", "schedule_interval") if text in asked]


def test_no_skeptic_request_holds_the_managers_conversation(story):
    (asked,) = story.server.asked("skeptic", QUICK)
    assert len(asked.body["messages"]) == 1
    assert "MANAGER_THOUGHT" not in asked


def test_no_request_holds_a_secret_and_no_file_holds_the_key(story):
    assert not [secret for secret in SECRETS for asked in story.server.requests if secret in asked]
    assert SECRETS[1] in (story.project.migrated / QUICK).read_text()
    files = [path for path in story.project.workspace.rglob("*") if path.is_file()]
    assert not [path for path in files if KEY.encode() in path.read_bytes()]


def test_a_surviving_finding_holds_the_unit_until_a_person_dismisses_it(story, tmp_path):
    assert "Approve this." in story.server.asked("manager", FLAGGED)[0]
    assert story.states[FLAGGED] == "needs-human"
    project = story.project.copy_to(tmp_path)
    finding = re.search(r"id `(\w{8})`", project.document(FLAGGED))[1]
    assert "ready" in project.run("dismiss", FLAGGED, finding, "--reason", "It stays.", expect=0).stdout

    # A rejection sends the unit to the Developer. The code stays, so the reworded finding stays refuted.
    project.run("reject", FLAGGED, "--reason", "Check the export date.", expect=0)
    with project.served() as server:
        server.script("developer", migration(decisions=["The date is right."]), unit=FLAGGED)
        server.script("manager", answers.finding_at(FLAGGED, "echo", message="In new words."), unit=FLAGGED)
        server.script("manager", Stream(stop_reason="max_tokens"), unit=TRUNCATED)
        server.script("developer", Stream(stop_reason="refusal"), unit=REFUSED)
        project.migrate("--batch", 1)
    assert not server.asked("skeptic")
    assert re.search(
        r"In new words\..*?Refuted by the person:.*?It stays\.", project.document(FLAGGED), re.DOTALL
    )


def test_replay_gives_the_same_files_with_the_server_off(story):
    lines = story.project.run("replay", expect=0).stdout.splitlines()
    assert {line.split()[1] for line in lines if line.startswith("same")} >= set(DAGS) - {AFTER}


def test_replay_shows_the_first_step_at_which_two_runs_part(story, tmp_path):
    project = story.project.copy_to(tmp_path)
    for record in (project.workspace / "state/work/dags").iterdir():
        if record.name not in ("b_mended.py", "warehouse.py"):
            shutil.rmtree(record)
    for call in (project.workspace / "state/calls").glob("developer-*.json"):
        call.write_text(call.read_text().replace(".lower()", ".casefold()"))
    said = project.run("replay", expect=1).stdout
    assert f"parts   {MENDED}  at developer, after 2 equal steps" in said
    assert re.search(r"\+ +return .*casefold", said)


def test_verify_reruns_the_proofs_with_no_model(story, tmp_path):
    project = story.project.copy_to(tmp_path)
    edited = project.migrated / QUICK
    edited.write_text(edited.read_text().replace("{{ ds }}", "{{ ds_nodash }}"))
    said = project.run("verify", expect=1).stdout
    assert re.search(rf"holds +{MENDED} +(\d+) of \1 claims proven", said)
    assert re.search(rf"failed +{QUICK}", said)


def test_audit_checks_wording_in_groups_of_ten_and_counts_all_four(story, tmp_path):
    project = story.project.copy_to(tmp_path)
    overstated = {TRUE_CLAIM: "partial proof", WIDE_CLAIM: "conditional as always"}
    with project.served() as server:
        server.script("auditor", *[thinking("AUDITOR_THOUGHT", answers.verdicts(overstated))] * 3)
        server.script("skeptic", answers.refuted(), answers.upheld())
        said = project.run("audit", expect=1).stdout
    sizes = [asked.said[0].count("<claim ") for asked in server.asked("auditor")]
    assert (len(sizes), max(sizes)) == (2, 10)
    assert "2 raised, 1 refuted by the skeptic, 0 refuted by the person, 1 genuine" in said
    assert len(server.asked("skeptic")) == 2
    for asked in server.asked("skeptic"):
        assert "AUDITOR_THOUGHT" not in asked
        assert "<claim number" not in asked
    assert not [secret for secret in SECRETS for asked in server.requests if secret in asked]
    assert WIDE_CLAIM in (project.workspace / "reports/claims.md").read_text().partition("## Claims")[0]

    finding = re.search(r"conditional as always +(\w{8})", said)[1]
    project.run("dismiss", MENDED, finding, "--reason", "It reads no date.", expect=0)
    assert "1 refuted by the person, 0 genuine" in project.run("audit", "--engine", "rules").stdout


def test_audit_says_which_claims_no_auditor_answered_for(story, tmp_path):
    project = story.project.copy_to(tmp_path)
    with project.served() as server:
        server.script("auditor", Stream(stop_reason="refusal"), unit=QUICK)
        said = project.run("audit", expect=1).stdout
    audited, claims = map(int, re.search(r"Wording audited: (\d+) of (\d+)", said).groups())
    assert 0 < audited <= claims - 10
    assert re.search(rf"Not audited: {QUICK}.*refused to answer", said)
