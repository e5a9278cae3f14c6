import pytest

from harness.developer.fixers_first import draft
from harness.developer.router import route
from harness.records.briefs import DeveloperBrief
from harness.records.errors import SetupError
from harness.records.review import Candidate, Review
from harness.records.units import Unit, UnitKind
from harness.rules.engine import inspect
from harness.rules.registry import rules_with_fixers
from harness.rules.skills import load_skill
from scripts import rule_reference
from tests.support.fixers import DAG, assert_rewrites, leftovers, shipped, spec_for
from tests.support.workspaces import write_tree

UNIT = Unit(path=DAG, kind=UnitKind.DAG, files=(DAG,))
OLD_IMPORT = "from airflow.operators.bash import BashOperator\n"
EXTENDING = "---\nextends: airflow-2-to-3\n---\nName an owner.\n"
HOUSE_RULES = r"""
rules:
  - {id: owner, title: A real owner, reason: Alerts go to the owner., forbid: "owner=.airflow."}
  - {id: pool, title: The new pool, reason: It was renamed., forbid: \bold_pool\b, replace: shared}
"""


def team_skill(tmp_path, manual=EXTENDING, rules=HOUSE_RULES):
    write_tree(tmp_path, {"ours/SKILL.md": manual, "ours/rules/house.yaml": rules})
    return load_skill("ours", tmp_path)


def test_a_team_adds_house_rules_to_a_shipped_skill(tmp_path):
    skill = team_skill(tmp_path)
    assert skill.text.startswith("# Airflow 2 to 3")
    assert skill.text.endswith("Name an owner.")
    after = OLD_IMPORT.replace("operators", "providers.standard.operators") + "pool = 'shared'\n"
    assert_rewrites(OLD_IMPORT + "pool = 'old_pool'\n", after, skill=skill)
    assert leftovers("\nx = 1\nf(owner='airflow')\n", skill=skill) == [("owner", 2)]


def test_a_skill_that_extends_nothing_runs_no_shipped_fixer(tmp_path):
    assert_rewrites(OLD_IMPORT, OLD_IMPORT, skill=team_skill(tmp_path, manual="Only prose.\n"))


def test_a_team_declares_its_own_moves(tmp_path):
    skill = team_skill(tmp_path, rules="tables: {moves: {acme.old: {acme.new: Copy=CopyOperator}}}")
    assert_rewrites(
        "from acme.old import Copy\nCopy()\n",
        "from acme.new import CopyOperator\nCopyOperator()\n",
        skill=skill,
    )
    assert skill.allowances.renamed_classes["acme.old.Copy"] == "acme.new.CopyOperator"


def test_a_manual_saved_on_windows_reads_the_same(tmp_path):
    plain = team_skill(tmp_path)
    (tmp_path / "ours/SKILL.md").write_text(EXTENDING, encoding="utf-8-sig", newline="\r\n")
    assert load_skill("ours", tmp_path) == plain


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"manual": "---\nextends: airflow-9\n---\n"}, "no skill `airflow-9`.*airflow-2-to-3"),
        ({"manual": "---\nextends: .\n---\n"}, "extends itself"),
        ({"manual": "---\nextend: airflow-2-to-3\n---\n"}, "SKILL.md: extend"),
        ({"rules": "rules: ["}, "house.yaml is not valid YAML"),
        ({"rules": "version: 2"}, "house.yaml: version"),
        ({"rules": "rules: [{id: a, title: b}]"}, "rules.0.reason"),
        ({"rules": "rules: [{id: a, title: b, reason: c, forbid: '('}]"}, "regular expression"),
        ({"rules": "rules: [{id: a, title: b, reason: c, symptoms: ['(']}]"}, "regular expression"),
        ({"rules": "tables: {arguments: [{class: A}]}"}, "wrong shape"),
    ],
)
def test_a_faulty_skill_is_refused_with_the_cause(tmp_path, files, message):
    with pytest.raises(SetupError, match=message):
        team_skill(tmp_path, **files)


def test_every_fixer_has_a_rule_and_the_reference_is_current():
    assert rules_with_fixers() <= {rule.id for rule in shipped("airflow-1-to-3").rules}
    manual = rule_reference.MANUAL.read_text(encoding="utf-8")
    assert manual == rule_reference.updated(manual), "run `python -m scripts.rule_reference`"


def test_inspection_cites_the_lines_of_the_file_as_it_is():
    text = "from airflow.utils.decorators import apply_defaults\n" + OLD_IMPORT + "BashOperator(sla=1)\n"
    findings = inspect(spec_for(), UNIT, {DAG: text}, {})
    assert [(each.rule, each.line) for each in findings] == [
        ("removed-names", 1),
        ("moved-names", 2),
        ("sla", 3),
    ]


@pytest.mark.parametrize(
    ("text", "careful", "expected"),
    [
        (OLD_IMPORT, False, ("quick", "low")),
        (OLD_IMPORT, True, ("careful", "low")),
        (OLD_IMPORT + "BashOperator(task_concurrency=1)\n", False, ("quick", "medium")),
        (OLD_IMPORT + "BashOperator(sla=1)\n", False, ("careful", "high")),
    ],
)
def test_the_route_follows_what_the_fixers_left(text, careful, expected):
    brief = DeveloperBrief(spec=spec_for(), unit=UNIT, legacy={DAG: text})
    chosen = route(brief, draft(brief), careful)
    assert (chosen.path, chosen.risk) == expected


def test_low_confidence_takes_the_careful_path():
    brief = DeveloperBrief(spec=spec_for(), unit=UNIT, legacy={DAG: ""})
    assert route(brief, Candidate(files={}, review=Review(confidence=0.6)), False).path == "careful"
