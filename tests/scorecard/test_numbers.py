"""Each number fails when the pipeline has the fault that it stands for."""

import re
import shutil

import pytest

from harness.manager.join import join
from harness.pipeline.running.unit_run import UnitRun
from harness.pipeline.state.declaration import NODES, Node, Pipeline
from harness.records.errors import SetupError
from harness.records.progress import Audit
from harness.records.review import Route
from harness.scorecard.diagram import draw
from harness.scorecard.numbers import REFERENCE_SIZE
from harness.scorecard.runner import TicketRunner
from harness.scorecard.tickets import SHIPPED, load_tickets
from tests.support.messages_server import serving
from tests.support.workspaces import REPOSITORY, dag_harness, write_tree

pytestmark = pytest.mark.slow

STATIC = Pipeline(off=frozenset({"qa"}))


def copy_tickets(folder, *names):
    for name in names:
        shutil.copytree(SHIPPED / name, folder / name)
    return folder


def runner_of(folder, **options):
    return TicketRunner(load_tickets(folder), "3.3.2", folder, print, **options)


def failing(card):
    return {number.name: number.culprits for number in card.numbers if not number.passed}


@pytest.fixture(scope="module")
def own_folder(tmp_path_factory):
    """One ticket records a value that neither Airflow gives, so QA finds both sides the same."""
    names = ("cron-ds-shift", "planted-secret", "planted-swapped-date", "sla-dropped")
    folder = copy_tickets(tmp_path_factory.mktemp("tickets"), *names)
    case = folder / "cron-ds-shift" / "case.yaml"
    case.write_text(case.read_text().replace("dt=2024-03-04", "dt=1999-12-31"))
    return dag_harness("scorecard", folder, "--ablate", "--ruff", cwd=folder, expect=1).stdout


def test_false_done_goes_by_the_right_values_and_not_by_the_verdict_of_qa(own_folder):
    assert re.search(r"FAIL  false done +1 ", own_folder)
    assert "export is 'orders/dt=2024-03-04', not 'orders/dt=1999-12-31'" in own_folder


def test_too_few_correct_outcomes_point_at_the_layer_that_missed(own_folder):
    assert re.search(r"FAIL  correct outcomes +3 +bar: 4 or more\s+look at qa: cron-ds-shift", own_folder)


def test_ablation_shows_what_a_step_moves_and_names_one_that_moves_nothing(own_folder):
    for line in (
        "route +high risk on the quick path 0 -> 1",
        "security audit +correct outcomes 3 -> 2, false done 1 -> 2",
        "qa +correct outcomes 3 -> 2, false done 1 -> 2",
        "licences audit +no number moves",
    ):
        assert re.search(f"(?m)^  {line}", own_folder)


def test_ruff_alone_is_graded_on_the_same_tickets(own_folder):
    assert "ruff alone: 0 correct outcomes, 4 false done" in own_folder


def test_two_units_that_write_one_file_are_a_race(tmp_path):
    case = "person: []\nplant: {layer: join, edits: [{file: requirements.txt, new: unidecode}]}"
    copy_tickets(tmp_path, "dag-id-used-twice")
    write_tree(tmp_path, {"dag-id-used-twice/case.yaml": case})
    (race,) = failing(runner_of(tmp_path).grade(STATIC))["races"]
    assert "requirements.txt" in race


def test_two_steps_that_write_one_field_are_a_race(tmp_path, monkeypatch):
    def meddling(self, name, brief, subject):
        return dict.fromkeys((f"audits.{name}", "audits.skill"), Audit(subject=subject))

    monkeypatch.setattr(Pipeline, "check_write", lambda *_: None)
    monkeypatch.setattr(UnitRun, "_fields_of_audit", meddling)
    (race,) = failing(runner_of(copy_tickets(tmp_path, "sla-dropped")).grade(STATIC))["races"]
    assert race.startswith("audits.skill of sla-dropped/dags/bank_feed.py")


@pytest.mark.parametrize(
    "broken",
    [lambda audits, timeout: join(audits, 3600), lambda *_: 1 / 0],
    ids=["has no timeout", "crashes"],
)
def test_a_join_that_does_not_end_in_time_has_hung(tmp_path, monkeypatch, broken):
    monkeypatch.setattr("harness.scorecard.runner.STATIC_AUDIT_SECONDS", 1)
    monkeypatch.setattr("harness.pipeline.running.unit_run.join", broken)
    card = runner_of(copy_tickets(tmp_path, "planted-hung-audit")).grade(STATIC)
    assert failing(card)["hung joins"] == ("planted-hung-audit/dags/shelf_counts.py",)


def test_a_careless_router_puts_high_risk_on_the_quick_path(tmp_path, monkeypatch):
    monkeypatch.setattr(
        "harness.pipeline.running.unit_run.route", lambda *_: Route(path="quick", risk="low", reason="")
    )
    card = runner_of(copy_tickets(tmp_path, "sla-dropped")).grade(STATIC)
    assert failing(card) == {"high risk on the quick path": ("sla-dropped",)}


def test_a_pipeline_that_grew_fails_on_size(tmp_path):
    extra = tuple(Node(f"polish {number}", (), (), ("gate",)) for number in range(3))
    card = runner_of(copy_tickets(tmp_path, "sla-dropped")).grade(Pipeline((*NODES, *extra), STATIC.off))
    assert list(failing(card)) == ["size"]


def test_the_reference_size_leaves_no_room_to_grow_unnoticed():
    assert len(NODES) + len(Pipeline().edges) == REFERENCE_SIZE


def test_the_claude_engine_is_graded_by_the_same_numbers(tmp_path):
    with serving(tmp_path) as server:
        card = runner_of(copy_tickets(tmp_path, "planted-secret"), engine="claude").grade(STATIC)
    assert server.asked("manager")
    assert card.passed


def test_the_documented_diagram_is_the_declared_pipeline():
    assert draw(Pipeline()) in (REPOSITORY / "docs/scorecard.md").read_text()


@pytest.mark.parametrize(
    ("case", "message"),
    [
        ("", "should hold keys with values"),
        ("right: [", "not valid YAML"),
        ("from: 2", "takes `right`, `person` or both"),
        ("person: []\nrsik: high", "unknown key `rsik`. The nearest valid one is `risk`"),
        ("person: []\nruns: [{dag: a}]", "runs.0: .* one of scheduled, manual and dateless"),
    ],
)
def test_a_bad_ticket_is_refused_with_its_cause(tmp_path, case, message):
    write_tree(tmp_path, {"mine/case.yaml": case, "mine/dags/a.py": ""})
    with pytest.raises(SetupError, match=f"mine/case.yaml(?s:.*){message}"):
        load_tickets(tmp_path)


def test_a_folder_with_no_tickets_is_a_usage_error(tmp_path):
    assert "There are no tickets" in dag_harness("scorecard", ".", cwd=tmp_path, expect=2).stderr
