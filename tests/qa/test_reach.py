"""Each wrong migration hides its fault where a plain run does not go."""

import pytest

from tests.support.checking import DAILY, Checked, dag_file
from tests.support.pairs import OUTSIDE
from tests.support.reach_pairs import PAIRS
from tests.support.workspaces import write_tree

pytestmark = pytest.mark.slow

DEPLOYED_TEMPLATE = dag_file(
    'BashOperator(task_id="a", bash_command="load.sh")',
    arguments=f'{DAILY}, template_searchpath="/srv/team/dags/scripts/"',
)
OTHER_TEMPLATE_FOLDERS = {"elsewhere": "/srv/other/scripts", "other-name": "/srv/team/dags/script"}
UNCHANGED = {
    "stand-in-as-a-template-field": dag_file(
        'BashOperator(task_id="a", bash_command="true", env=no_such_sdk.settings())',
        "import no_such_sdk",
    ),
    "deployed-template": DEPLOYED_TEMPLATE,
    "sql": dag_file('Sql(task_id="a", conn_id="dwh", sql="select {{ ds }}")', OUTSIDE),
}


@pytest.fixture(scope="module")
def checked(tmp_path_factory):
    root = tmp_path_factory.mktemp("reach")
    right = {f"{name}/dags/d.py": pair.legacy for name, pair in PAIRS.items()}
    right |= {f"{name}/dags/d.py": text for name, text in UNCHANGED.items()}
    legacy = {f"wrong-{name}/dags/d.py": pair.legacy for name, pair in PAIRS.items()}
    wrong = {f"wrong-{name}/dags/d.py": pair.wrongly_migrated for name, pair in PAIRS.items()}
    folders = ("template-in-an-unknown-folder", "wrong-template-in-an-unknown-folder")
    templates = {f"{folder}/dags/sql/load.sql": "select {{ ds }}" for folder in folders}
    for name, folder in OTHER_TEMPLATE_FOLDERS.items():
        legacy[f"{name}/dags/d.py"] = DEPLOYED_TEMPLATE
        wrong[f"{name}/dags/d.py"] = DEPLOYED_TEMPLATE.replace("/srv/team/dags/scripts/", folder)
    for name in ("deployed-template", *OTHER_TEMPLATE_FOLDERS):
        templates[f"{name}/dags/scripts/load.sh"] = "echo {{ ds }}"
    write_tree(root / "legacy", right | legacy | templates)
    write_tree(root / "migrated", right | wrong | templates)
    return Checked(root, "--from", "2.10.5")


@pytest.mark.parametrize("name", PAIRS)
def test_the_wrong_migration_is_caught(checked, name):
    assert checked.says(f"wrong-{name}", *PAIRS[name].words), checked.lines(f"wrong-{name}")


@pytest.mark.parametrize("name", [*PAIRS, *UNCHANGED])
def test_the_right_migration_passes(checked, name):
    assert checked.lines(name) == []


def test_a_template_folder_of_the_deployment_is_found_in_the_project(checked):
    assert checked.units("deployed-template")[0]["coverage"]["executed"] == 1
    for name, folder in OTHER_TEMPLATE_FOLDERS.items():
        assert checked.says(name, folder), checked.lines(name)


def test_what_an_operator_sends_is_compared(checked):
    assert checked.says("sql", "what it sends", verdict="same")


def test_a_virtualenv_task_counts_as_executed(checked):
    assert checked.units("global-in-a-virtualenv")[0]["coverage"]["executed"] == 1
