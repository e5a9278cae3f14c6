"""Pairs whose change, or whose fault, is in code that no run reaches. One `check` examines them all."""

import py_compile
import shutil
import textwrap
from xml.etree import ElementTree

import pytest

from tests.support.checking import Checked, dag_file
from tests.support.workspaces import REPOSITORY, write_tree

pytestmark = pytest.mark.slow

NEVER = "datetime.now().year > 2999"
SHARED_PAIR = REPOSITORY / "tests/fixtures/wrong_migrations/removed-key-in-branch-not-taken"


def running(code, top=""):
    return dag_file(f"@task\ndef a(**context):\n{textwrap.indent(code, '    ')}\na()", top)


def never(code, top=""):
    return running(f"if {NEVER}:\n{textwrap.indent(code, '    ')}", top)


def echoing(template):
    return dag_file(f'BashOperator(task_id="a", bash_command={template!r})')


def in_branch(tag):
    return "echo {% if ds > '2999' %}" + tag + "{% else %}now{% endif %}"


def unchanged(text):
    return text, "", ""


CONF = "from airflow.configuration import conf"
TWO_SECTIONS = """\
try:
    return conf.get("core", "base_log_folder")
except Exception:
    return conf.get("{}", "base_log_folder")"""
VARIABLE = (
    "from airflow.models import BaseOperator, Variable",
    "from airflow.sdk import BaseOperator, Variable",
)
# name: (legacy, text to replace, replacement, words of the difference)
FAULTS = {
    "key": (*unchanged(never('return context["next_ds"]')), "no key next_ds"),
    "key-by-get": (*unchanged(never('return context.get("execution_date")')), "no key execution_date"),
    "key-in-arm": (*unchanged(running(f'return context["prev_ds"] if {NEVER} else 1')), "no key prev_ds"),
    "key-in-lambda": (*unchanged(running('later = lambda: context["prev_ds"]')), "no key prev_ds"),
    "key-in-template": (*unchanged(echoing(in_branch("{{ yesterday_ds }}"))), "no key yesterday_ds"),
    "key-under-except": (
        *unchanged(never('try:\n    return context["next_ds"]\nexcept Exception:\n    return None')),
        "no key next_ds",
    ),
    "parameter": (
        *unchanged(running("return 1", "@task\ndef unused(execution_date=None):\n    return execution_date")),
        "no key execution_date",
    ),
    "attribute-of-ti": (
        *unchanged(never('ti = context["ti"]\nreturn ti.execution_date')),
        "ti has no execution_date",
    ),
    "method-of-run": (*unchanged(never('context["dag_run"].get_task_instances()')), "no get_task_instances"),
    "import": (*unchanged(never("from airflow.utils.dates import days_ago")), "airflow.utils.dates"),
    "new-import": (never("import json"), "import json", "import jsonn", "no module jsonn"),
    "operator-keyword": (
        *unchanged(never('BashOperator(task_id="b", bash_command="", task_concurrency=1)')),
        "takes no argument task_concurrency",
    ),
    "keyword-after-move": (never('Variable.get("a", default_var=1)'), *VARIABLE, "no argument default_var"),
    "option": (*unchanged(never('conf.get("webserver", "base_url")', CONF)), "[webserver] base_url"),
    "option-or-nothing": (*unchanged(never(TWO_SECTIONS.format("nowhere"), CONF)), "[core] base_log_folder"),
    "library": (*unchanged(never("import sqlalchemy\nsqlalchemy.ThreadLocalMetaData")), "no ThreadLocalMeta"),
    "dropped-import": (never("return os.sep", "import os"), "import os", "", "name os is not defined"),
}
SOUND = {
    "fallback-import": never(
        "try:\n    from airflow.utils.dates import days_ago\nexcept ImportError:\n    days_ago = None"
    ),
    "type-checking": running(
        "return 1", "from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    import airflow.operators.subdag"
    ),
    "version-switch": never("if airflow.__version__ < '3':\n    return context['next_ds']", "import airflow"),
    "asks-first": never('if "next_ds" in context:\n    return context["next_ds"]'),
    "one-key-or-another": running('return str(context.get("logical_date") or context.get("execution_date"))'),
    "broken-before": never('import not_installed\nreturn context["no_such_key"], pendulum.no_such_name'),
    "option-with-fallback": never('conf.get("webserver", "base_url", fallback="")', CONF),
    "option-in-two-sections": running(TWO_SECTIONS.format("logging"), CONF),
    "supplied-key": dag_file(
        'PythonOperator(task_id="a", python_callable=a, op_kwargs={"next_ds": "x"})',
        f"def a(**kwargs):\n    if {NEVER}:\n        return kwargs['next_ds']",
    ),
}
EVERY_KIND = """\
try:
    while True:
        break
finally:
    class Local:
        size: int = 1
match [each for each in (1, 2) if each]:
    case [1, *rest]:
        return f"{rest or Local.size}", 1 + 1"""
NEXT_DAY = 'context["macros"].ds_add(context["ds"], 1)'
# name: (legacy, text to replace, replacement, level)
LEVELS = {
    "executed": (running("return 1 + 1"), "1 + 1", "2", "ran"),
    "comment-and-layout": (never('"""Doc."""\nx = [1, 2]'), 'Doc."""', 'Other."""  # why\n', "ran"),
    "long-chain": (running("return 2 * 3" + " + ZERO" * 900, "ZERO = 0"), "2 * 3", "6", "ran"),
    "other-statements": (running(EVERY_KIND), "1 + 1", "2", "ran"),
    "literal": (never("return 1"), "return 1", "return 2", "unchecked"),
    "operator": (never("return 3 + 1"), "3 + 1", "3 - 1", "unchecked"),
    "variable": (never("x, y = 1, 2\nreturn x"), "return x", "return y", "unchecked"),
    "lambda": (running("later = lambda: 1"), "lambda: 1", "lambda: 2", "unchecked"),
    "arm": (running(f"return 1 if {NEVER} else 0"), "return 1", "return 2", "unchecked"),
    "raised": (running("try:\n    int('x')\nexcept ValueError:\n    pass"), "'x'", "'y'", "unchecked"),
    "deleted": (never("print(1)\nprint(2)"), "print(2)", "", "unchecked"),
    "deleted-and-compared": (running("x = 1\nreturn 2"), "x = 1", "", "ran"),
    "indented": (running(f"if {NEVER}:\n    x = 1\nx = 2"), "x = 2", "    x = 2", "unchecked"),
    "moved-import": (
        never("from airflow.operators.empty import EmptyOperator"),
        "airflow.operators.empty",
        "airflow.providers.standard.operators.empty",
        "static",
    ),
    "other-attribute": (never("return pendulum.today"), "pendulum.today", "pendulum.tomorrow", "unchecked"),
    "renamed-keyword": (
        never('BashOperator(task_id="b", bash_command="", task_concurrency=1)'),
        "task_concurrency",
        "max_active_tis_per_dag",
        "static",
    ),
    "dropped-keyword": (
        never('BashOperator(task_id="b", bash_command="", retries=1)'),
        ", retries=1",
        "",
        "unchecked",
    ),
    "same-key": (never('return context["execution_date"].day'), "execution_date", "logical_date", "static"),
    "other-key": (
        never('return context["execution_date"].day'),
        "execution_date",
        "data_interval_end",
        "unchecked",
    ),
    "same-day": (never('return context["tomorrow_ds"]'), 'context["tomorrow_ds"]', NEXT_DAY, "static"),
    "other-day": (never('return context["next_ds"]'), 'context["next_ds"]', NEXT_DAY, "unchecked"),
    "branch-rendered": (echoing(in_branch("later")), "ds > '2999'", "ds > '3000'", "ran"),
    "branch-not-rendered": (echoing(in_branch("{{ 'later' }}")), "later", "never", "unchecked"),
    "tag-not-rendered": (
        echoing(in_branch("{{ tomorrow_ds }}")),
        "tomorrow_ds",
        "macros.ds_add(ds, 1)",
        "static",
    ),
    "wrong-tag": (
        echoing(in_branch("{{ tomorrow_ds }}")),
        "tomorrow_ds",
        "macros.ds_add(ds, 2)",
        "unchecked",
    ),
}
HELPER = """
def used():
    return 1 + 1

def unused(**context):
    return context["next_ds"]
"""
WITH_FILES = {
    "helper/dags/tools.py": HELPER,
    "helper/dags/apart.py": running("return used()", "from tools import used"),
    "helper/dags/near.py": never("return unused(**context)", "from tools import unused").replace(
        "example", "n"
    ),
    "dead/dags/dead_tools.py": HELPER,
    "dead/dags/d.py": running("return used()", "from dead_tools import used"),
    "file/dags/d.py": echoing("run.sh"),
    "file/dags/run.sh": "echo {{ 1 + 1 }}\n{% if ds > '2999' %}\necho 1 + 1\n{% endif %}\n",
}


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = tmp_path_factory.mktemp("levels")
    pairs = {**FAULTS, **LEVELS, **{name: (*unchanged(text), "") for name, text in SOUND.items()}}
    for name, (text, old, new, _) in pairs.items():
        assert old in text, name
        write_tree(root / "legacy", {f"{name}/dags/d.py": text})
        write_tree(root / "migrated", {f"{name}/dags/d.py": text.replace(old, new)})
    write_tree(root / "legacy", WITH_FILES)
    write_tree(root / "migrated", {path: text.replace("1 + 1", "2") for path, text in WITH_FILES.items()})
    for name in ("right", "wrong"):
        shutil.copytree(SHARED_PAIR / "legacy", root / "legacy" / name / "dags")
        shutil.copytree(SHARED_PAIR / name, root / "migrated" / name / "dags")
    for name in ("config-key-without-default", "mask-secret-moved"):
        for side in ("legacy", "migrated"):
            shutil.copytree(REPOSITORY / "tests/faults" / name / "dags", root / side / name / "dags")
    py_compile.compile(root / "migrated/executed/dags/d.py", doraise=True)  # bytecode without marks
    return root


@pytest.fixture(scope="module")
def checked(root):
    return Checked(root, "--from", "2.10.5", "--junit", "junit.xml")


def unit_at(checked, path):
    (unit,) = (each for each in checked.units(path.partition("/")[0]) if each["path"] == path)
    return unit


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_in_code_that_did_not_run_is_a_difference(checked, name):
    assert checked.says(name, FAULTS[name][3], "did not run"), checked.lines(name)
    assert len(checked.lines(name)) == 1


@pytest.mark.parametrize("name", SOUND)
def test_code_that_is_ready_for_an_absence_or_was_always_broken_raises_no_alarm(checked, name):
    assert checked.lines(name) == []


@pytest.mark.parametrize("name", LEVELS)
def test_the_level_of_a_change(checked, name):
    (unit,), level = checked.units(name), LEVELS[name][3]
    verdict = "unchecked" if level == "unchecked" else "same"
    assert (unit["proof"]["level"], unit["verdict"]) == (level, verdict), checked.lines(name)


def test_lines_are_counted_and_named(checked, root):
    line = (root / "migrated/literal/dags/d.py").read_text().splitlines().index(" " * 12 + "return 2") + 1
    proof = checked.units("literal")[0]["proof"]
    assert proof["unchecked"] == {"literal/dags/d.py": str(line)}
    assert proof["changed_lines"] == {"total": 1, "ran": 0}
    assert proof["task_lines"] == proof["legacy_task_lines"] == {"total": 2, "ran": 1}


def test_a_line_of_a_template_file_ran_only_if_it_was_rendered(checked):
    proof = checked.units("file")[0]["proof"]
    assert (proof["unchecked"], proof["changed_lines"]) == ({"file/dags/run.sh": "3"}, {"total": 2, "ran": 1})


def test_a_helpers_fault_holds_up_only_the_dags_that_can_reach_it(checked):
    verdicts = {
        path: unit_at(checked, path)["verdict"] for path in ("helper/dags/apart.py", "helper/dags/near.py")
    }
    assert list(verdicts.values()) == ["same", "differs"]
    assert unit_at(checked, "dead/dags/d.py")["verdict"] == "same"
    assert unit_at(checked, "dead/dags/dead_tools.py")["verdict"] == "differs"


def test_a_removed_key_in_a_branch_that_is_not_taken(checked):
    assert checked.says("wrong", "tomorrow_ds")
    assert checked.units("right")[0]["verdict"] == "same"


def test_a_moved_name_and_an_option_with_no_default_do_not_pass_in_silence(checked):
    assert checked.says("config-key-without-default", "base_url")
    assert checked.says("mask-secret-moved", "secrets_masker")


def test_junit_fails_an_unchecked_line_and_names_each_level(checked, root):
    cases = {case.get("name"): case for case in ElementTree.parse(root / "junit.xml").iter("testcase")}
    assert "did not run" in cases["literal/dags/d.py"].find("failure").get("message")
    assert cases["same-key/dags/d.py"].find("failure") is None
    assert "only checked statically" in cases["same-key/dags/d.py"].find("system-out").text
