from pathlib import Path

import pytest

from harness.estate.airflow_settings import behaviour_settings
from harness.estate.inference.settings import GivenOptions, infer_settings
from harness.records.errors import SetupError
from harness.records.layout import Layout

DAG = 'from airflow import DAG\ndag = DAG("d")\n'
PROVIDER = "apache-airflow-providers-"


@pytest.fixture
def infer(tree):
    def run(files=None, code="", **given):
        return infer_settings(tree({"dags/a.py": DAG + code, **(files or {})}), GivenOptions(**given))

    return run


STATEMENTS = [
    (
        "requirements.txt",
        "\ufeffApache_Airflow[s3] == 2.7.1 \\\r\n  --hash=sha256:0  # why\r\n",
        "2.7.1",
        None,
    ),
    ("requirements.txt", "apache-airflow==2.7.1\n".encode("utf-16"), "2.7.1", None),
    ("requirements/base.txt", "apache-airflow>=2.5,<2.7", "2.6.3", None),
    ("requirements.txt", '-c "https://x.test/constraints-2.8.1/constraints-3.11.txt"', "2.8.1", "3.11"),
    ("pyproject.toml", '[project]\ndependencies = ["apache-airflow~=2.9.0"]', "2.9.3", None),
    (
        "pyproject.toml",
        '[tool.poetry.dependencies]\npython = "^3.9"\napache-airflow = "~2.5"',
        "2.5.3",
        "3.9",
    ),
    ("Pipfile", '[packages]\napache-airflow = {version = "==2.4.1"}', "2.4.1", None),
    ("Pipfile.lock", '{"default": {"apache-airflow": {"version": "==2.4.2"}}}', "2.4.2", None),
    ("uv.lock", '[[package]]\nname = "apache-airflow"\nversion = "2.10.2"', "2.10.2", None),
    ("setup.py", 'setup(install_requires=["apache-airflow[gcp]==2.3.3"])', "2.3.3", None),
    ("Dockerfile", "# FROM apache/airflow:2.1.0\nFROM apache/airflow:slim-2.9.1-python3.10", "2.9.1", "3.10"),
    ("docker/Dockerfile", "ARG V=2.6.1\nFROM apache/airflow:${V}", "2.6.1", None),
    ("Dockerfile", "FROM python:3.8-slim\nRUN pip install -U \\\n 'apache-airflow==2.2.3'", "2.2.3", "3.8"),
    ("Dockerfile", "FROM puckel/docker-airflow:1.10.9", "1.10.15", None),
    ("Dockerfile", "FROM quay.io/astronomer/astro-runtime:11.3.0", "2.9.3", None),
    ("compose.yaml", "x:\n  image: ${IMAGE:-apache/airflow:2.8.4}", "2.8.4", None),
    ("terraform/main.tf", 'image_version = "composer-2.9.7-airflow-2.7.3"', "2.7.3", None),
    ("infra/mwaa.tf", 'airflow_version = "2.8.1"', "2.8.1", None),
]


@pytest.mark.parametrize(
    ("name", "text", "airflow", "python"), STATEMENTS, ids=[row[0] for row in STATEMENTS]
)
def test_the_version_is_read_wherever_a_project_states_it(infer, name, text, airflow, python):
    settings, reasons = infer({name: text})
    assert (settings.legacy.airflow, settings.legacy.python) == (airflow, python)
    assert any(reason.startswith(f"Legacy Airflow {airflow}: {name} says") for reason in reasons)


@pytest.mark.parametrize(
    ("code", "airflow"),
    [
        ("from airflow.operators.bash_operator import BashOperator", "2.10.5"),
        ("from airflow.contrib.hooks.ssh_hook import SSHHook", "1.10.15"),
        ("from airflow.operators import BashOperator", "1.10.15"),
        ("import airflow.contrib.hooks.ssh_hook, airflow.operators.bash", "2.10.5"),
        ("from airflow.providers.postgres.operators.postgres import PostgresOperator", "2.9.3"),
        ("from airflow.sdk import task", "3.3.2"),
    ],
)
def test_a_project_that_states_no_version_is_judged_by_its_code(infer, code, airflow):
    settings = infer(code=code).settings
    assert settings.legacy.airflow == airflow
    assert settings.skill == ("airflow-1-to-3" if airflow == "1.10.15" else "airflow-2-to-3")


def test_code_that_is_newer_than_the_stated_version_outweighs_it(infer):
    settings, reasons = infer({"requirements.txt": "apache-airflow==2.1.0"}, "import airflow.operators.empty")
    assert settings.legacy.airflow == "2.10.5"
    assert "says 2.1.0, but dags/a.py imports airflow.operators.empty" in "".join(reasons)


@pytest.mark.parametrize(
    ("typed", "release"), [("2", "2.10.5"), ("2.9", "2.9.3"), ("v2.9.1", "2.9.1"), ("1.10", "1.10.15")]
)
def test_a_typed_version_becomes_a_real_release(infer, typed, release):
    assert infer(from_version=typed).settings.legacy.airflow == release


@pytest.mark.parametrize("typed", ["3.0", "3.9", "2.11", "3.1.99", "latest"])
def test_an_unsupported_target_is_refused_by_name(infer, typed):
    with pytest.raises(SetupError, match=rf"{typed} is not a supported target.*3\.1\.8, 3\.2\.2, 3\.3\.2"):
        infer(to_version=typed)


@pytest.mark.parametrize("given", [{"skill": "config-to-yaml"}, {"skill": "./ours", "to_version": "2.9"}])
def test_a_skill_can_have_the_same_airflow_on_both_sides(infer, given):
    settings = infer(from_version="2.9.1", **given).settings
    assert settings.target == settings.legacy


def test_an_inferred_version_gets_a_fallback_without_its_pins_and_a_given_one_gets_none(infer):
    files = {"requirements.txt": "apache-airflow==2.2.5\nfaker==1"}
    fallback = infer(files, "import faker").settings.legacy_fallback
    assert (fallback.airflow, fallback.packages) == ("2.9.3", ("faker",))
    assert infer(files, from_version="2.2").settings.legacy_fallback is None


def test_providers_follow_the_imports_and_where_they_moved(infer):
    code = "from airflow.contrib.operators import gcs_to_s3\nfrom airflow.hooks.postgres_hook import X\n"
    settings = infer(code=code + "import airflow.providers.made_up.x", from_version="1").settings
    assert settings.legacy.providers == ("aws", "gcp", "postgres")
    assert settings.target.providers == tuple(PROVIDER + name for name in ("amazon", "google", "postgres"))


def test_a_transfer_needs_the_providers_at_both_its_ends(infer):
    settings = infer(code="from airflow.providers.google.cloud.transfers import gcs_to_sftp").settings
    assert settings.legacy.providers == (f"{PROVIDER}google", f"{PROVIDER}sftp")


def test_an_override_file_wins(infer):
    files = {"requirements.txt": "faker==1", "requirements-override.txt": "faker==2"}
    assert infer(files, "import faker").settings.legacy.packages == ("faker==2",)


def test_packages_are_only_ever_those_that_are_declared(infer):
    files = {
        "requirements.txt": "black\nopenpyxl==3.1\n-e .\n",
        "requirements-dev.txt": "faker",
        "api/requirements.txt": "flask",
    }
    settings = infer(files, "import pandas, faker, flask").settings
    assert settings.legacy.packages == settings.target.packages == ("openpyxl==3.1",)
    assert settings.layout.requirements == ("requirements.txt",)


def test_a_declared_provider_is_installed_only_if_the_code_can_reach_it(infer):
    files = {"requirements.txt": f"{PROVIDER}postgres==5.0\n{PROVIDER}amazon\ntensorflow"}
    settings = infer(files, "import pendulum, airflow.providers.common.sql.operators.sql").settings
    assert settings.legacy.packages == (f"{PROVIDER}postgres==5.0",)


def test_what_came_with_the_legacy_airflow_is_added_to_the_target(infer):
    settings = infer(code="import pytz, pandas", from_version="2.9").settings
    assert (settings.legacy.packages, settings.target.packages) == ((), ("pytz",))


def test_of_a_frozen_environment_only_what_the_code_imports_is_installed(infer):
    frozen = "\n".join(
        ["PyYAML==6", "scikit-learn==1", "python-dateutil==2", *(f"p{n}==1" for n in range(60))]
    )
    settings = infer({"requirements.txt": frozen}, "import yaml, sklearn.svm, dateutil").settings
    assert settings.legacy.packages == ("python-dateutil==2", "PyYAML==6", "scikit-learn==1")


@pytest.mark.parametrize(
    ("files", "folders"),
    [
        (["a.py"], (".",)),
        (["airflow/dags/a.py", "tests/dags/b.py"], ("airflow/dags",)),
        (["x/dags/a.py", "y/dags/team/a.py"], ("x/dags", "y/dags")),
        (["x/dags/a.py", "y/a.py"], (".",)),
    ],
)
def test_dag_folders_are_found(tree, files, folders):
    assert infer_settings(tree(dict.fromkeys(files, DAG)), GivenOptions()).settings.layout.dags == folders


def test_a_folder_that_compose_mounts_is_the_dag_folder(tree):
    root = tree({"flows/a.py": DAG, "docker-compose.yml": "volumes:\n  - ./flows:/opt/airflow/dags\n"})
    assert infer_settings(root, GivenOptions()).settings.layout.dags == ("flows",)


def test_dags_may_be_given_as_a_glob_or_with_a_slash(tree):
    root = tree(dict.fromkeys(["c1/dags/a.py", "c2/x/dags/a.py", "z/a.py"], DAG))
    assert infer_settings(root, GivenOptions(dags=["c*/**/dags", "./z/"])).settings.layout.dags == (
        "c1/dags",
        "c2/x/dags",
        "z",
    )


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"dags": ["nowhere"]}, "no such folder"),
        ({"dags": [".."]}, "outside the project"),
        ({"dags": ["docs"]}, "no DAG files"),
        ({"variables": [Path("gone.json")]}, "no file gone.json"),
        ({"from_version": "2.99"}, "not a release"),
    ],
)
def test_a_wrong_flag_is_named(infer, given, message):
    with pytest.raises(SetupError, match=message):
        infer({"docs/index.md": ""}, **given)


def test_import_roots_are_followed_from_helper_to_helper(infer):
    files = {
        "src/acme/io.py": "from include.names import BUCKET\ndef load(): ...",
        "include/names.py": "BUCKET = 1",
    }
    layout = infer(files, "from acme.io import load").settings.layout
    assert (layout.import_roots, layout.include) == (("src", "."), ("include",))


def test_a_file_that_only_shares_a_packages_name_makes_no_import_root(infer):
    layout = infer({"tools/docker.py": "def build(): ..."}, "from docker.types import Mount").settings.layout
    assert (layout.import_roots, layout.package_name) == ((), None)


def test_a_repository_that_is_imported_under_its_own_name(infer):
    layout = infer({"lib/util.py": "def f(): ..."}, "from acme_flows.lib.util import f").settings.layout
    assert layout.package_name == "acme_flows"


def test_a_plugin_folder_of_another_name(infer):
    plugin = "class P(AirflowPlugin):\n    name = 'p'\n"
    assert infer({"extensions/p/__init__.py": plugin}).settings.layout.plugins == ("extensions",)


def test_a_library_that_holds_a_plugin_is_no_plugin_folder(infer):
    files = {"lib/__init__.py": "", "lib/plugin.py": "class P(AirflowPlugin):\n    name = 'p'\n"}
    assert infer(files).settings.layout.plugins == ()


def test_variables_and_connections_are_found_by_name_and_shape(infer):
    files = {
        "config/variables.dev.json": '{\n\t"a": 1}',
        "config/variables.prod.json": '{"a": 2}',
        "config/connections.yaml": "db: {conn_type: postgres}",
        "graph/connections.json": '{"a": ["b"]}',
    }
    layout = infer(files).settings.layout
    assert (layout.variables, layout.connections) == (
        ("config/variables.dev.json",),
        ("config/connections.yaml",),
    )


def test_astro_keeps_both_in_one_file(infer):
    layout = infer({"airflow_settings.yaml": "airflow:\n  variables: []\n"}).settings.layout
    assert layout.variables == layout.connections == ("airflow_settings.yaml",)


def test_the_environment_holds_what_is_read_and_no_secret(infer):
    compose = """
      environment:
        - STAGE=${STAGE:-dev}
        - UNREAD=1
        - API_TOKEN=abc
        - DB=postgres://me:pw@db
        - HOST=${HOST}
        - AIRFLOW__SCHEDULER__CATCHUP_BY_DEFAULT=False  # always
    """
    layout = infer(
        {"docker-compose.yml": compose}, "x = ['STAGE', 'API_TOKEN', 'DB', 'HOST']"
    ).settings.layout
    assert layout.environment == {"AIRFLOW__SCHEDULER__CATCHUP_BY_DEFAULT": "False", "STAGE": "dev"}


@pytest.mark.parametrize(
    "code",
    [
        'stage = os.getenv("STAGE", "dev")\nx = "@daily" if stage == "production" else None',
        "if os.environ['STAGE'].lower() != 'production': pass",
        'live = os.environ.get("STAGE") == "production"',
    ],
)
def test_the_production_branch_is_the_one_that_is_proved(infer, code):
    layout = infer({"Dockerfile": "ENV STAGE=dev"}, code + '\nother = os.getenv("OTHER")').settings.layout
    assert layout.environment == {"STAGE": "production"}


def test_the_environment_wins_over_airflow_cfg_and_only_behaviour_is_read(tree):
    config = (
        "[core]\r\ndefault_timezone = Europe/Oslo\r\nkey = %x\r\n[scheduler]\r\ncatchup_by_default = True"
    )
    layout = Layout(
        airflow_cfg="airflow.cfg", environment={"AIRFLOW__SCHEDULER__CATCHUP_BY_DEFAULT": "False"}
    )
    assert behaviour_settings(tree({"airflow.cfg": config}), layout) == {
        "core.default_timezone": "Europe/Oslo",
        "scheduler.catchup_by_default": "False",
    }
