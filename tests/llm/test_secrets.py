import pytest

from harness.bugfix.agent import mend
from harness.developer.agent import develop
from harness.llm.secrets import ConversationSecrets
from harness.records.briefs import BugFixBrief, DeveloperBrief
from harness.records.evidence import Area, Check, Verdict
from harness.records.review import Candidate
from tests.support.agents import DAG, SPEC, unit
from tests.support.answers import change, migration

SECRET = "tr0ub4dor-Xy"


def hidden(text, path=DAG):
    secrets = ConversationSecrets({path: text})
    shown = secrets.hide({path: text})[path]
    assert secrets.restore(shown) == text
    assert shown.count("\n") == text.count("\n")
    return shown


@pytest.mark.parametrize(
    "line",
    [
        'PASSWORD = "@"',
        "db_pass: str = '@'",
        'conn = connect(user="etl", passwd="@")',
        'config = {"api_key": "@"}',
        'os.environ["SLACK_TOKEN"] = "@"',
        'token = Variable.get("api_token", default_var="@")',
        'key = os.getenv("SECRET_KEY", "@")',
        'key = os.getenv("AWS_SECRET_ACCESS_KEY", "@")',
        'CLIENT_SECRET = (\n    "@"\n)',
        'requests.get(url, auth=("etl", "@"))',
        'smtp.login("etl", "@")',
        'headers = {"Authorization": "Bearer @"}',
        'headers = {"X-Api-Key": "@"}',
        'extra = "{\\"password\\": \\"@\\"}"',
        'dsn = "host=db password=@ user=etl"',
        'dsn = "Server=db;Uid=etl;Pwd=@;"',
        'command = "PGPASSWORD=@ psql"',
        'command = "mysql -u etl -p@ shop"',
        'command = "curl -u etl:@ $URL"',
        'command = "tool --api-token @"',
        'arguments = ["--password", "@"]',
        'url = "https://api.example.com/v1?token=@&page=1"',
        "sql = \"CREATE USER etl IDENTIFIED BY '@'\"",
        "# the old password: @",
        'WEBHOOK_KEY = "@"',
        'AUTH = "@"',
        'env = [V1EnvVar(name="DB_PASSWORD", value="@")]',
        'env = [{"name": "API_TOKEN", "value": "@"}]',
        'conn.set_password("@")',
    ],
)
def test_a_secret_in_python_is_replaced(line):
    assert SECRET not in hidden(line.replace("@", SECRET) + "\n")


@pytest.mark.parametrize(
    ("path", "text", "secret"),
    [
        (DAG, f'URI = "postgresql://etl:{SECRET}@db/shop"', SECRET),
        (DAG, 'x = "AKIA' + 'ABCDEFGH23456789"', "ABCDEFGH23456789"),
        (DAG, 'x = "https://hooks.slack.com/services/T01/B02/abc"', "T01/B02/abc"),
        (DAG, 'K = """-----BEGIN PRIVATE KEY-----\nMIIEvQ\nIBADAN\n-----END PRIVATE KEY-----"""', "IBADAN"),
        (DAG, f'PASSWORD = "{SECRET}"\nrun("login {SECRET}")', SECRET),
        (DAG, 'password = "p@ss/w0rd"\nurl = "/login/p%40ss%2Fw0rd"', "w0rd"),
        (DAG, 'password = "correct horse battery"', "horse"),
        ("dags/db.yaml", f"db:\n  password: {SECRET}  # rotate\n", SECRET),
        ("dags/db.yaml", "db:\n  password: correct horse battery\n", "horse"),
        ("dags/db.yaml", f"db:\n  password: >-\n    {SECRET}\n", SECRET),
        ("dags/pod.yaml", f"env:\n  - name: DB_PASSWORD\n    value: {SECRET}\n", SECRET),
        ("dags/run.sh", f"export API_TOKEN={SECRET}\n", SECRET),
    ],
)
def test_other_forms_of_secret_are_replaced(path, text, secret):
    assert secret not in hidden(text, path)


@pytest.mark.parametrize(
    "text",
    [
        'password = Variable.get("db_password")',
        "conn = connect(password=password, token=settings.token)",
        'op = Operator(token_conn_id="slack_default", secret_name="orders-db")',
        'command = "psql --password={{ conn.db.password }}"',
        'command = f"tool --token {token}"',
        'command = "PGPASSWORD=$DB_PASSWORD psql"',
        'password = ""',
        'secrets_prefix = "staging"',
        'author = "data-team"',
        "try:\n    pass\nexcept OSError:\n    pass\n",
        'url = "https://example.com:8080/path"',
        'ti.xcom_push(key="row_count", value=1)',
    ],
)
def test_code_that_only_speaks_of_secrets_is_left_alone(text):
    assert hidden(text) == text


def test_a_password_that_is_also_a_module_takes_no_import_with_it():
    assert hidden('import airflow\npassword = "airflow"\n') == 'import airflow\npassword = "__SECRET_1__"\n'


def test_a_placeholder_that_the_code_already_has_is_not_reused():
    assert "__SECRET_2__" in hidden(f'x = "__SECRET_1__"\npassword = "{SECRET}"\n')


def test_a_secret_is_restored_in_code_and_never_in_prose(server, connect, tmp_path):
    files = {DAG: f'PASSWORD = "{SECRET}"\n'}
    moved = change(DAG, 'PASSWORD = "__SECRET_1__"', 'LOGIN = {"password": "__SECRET_1__"}')
    server.script("developer", migration(moved, notices=["Rotate __SECRET_1__."]))
    brief = DeveloperBrief(spec=SPEC, unit=unit(), legacy=files, rejections=(f"{SECRET} must stay.",))
    candidate = develop(connect(), brief, Candidate(files=files), [])
    assert candidate.files == {DAG: f'LOGIN = {{"password": "{SECRET}"}}\n'}
    assert candidate.review.notices == ("Rotate [secret].",)
    assert SECRET not in server.requests[0]
    assert "[redacted: 1 secret above" in server.requests[0]
    assert not any(SECRET in path.read_text() for path in (tmp_path / "calls").iterdir())


def test_a_secret_of_a_helper_is_replaced_in_a_failed_check_also_where_that_is_cut(server, connect):
    values = {"expected": f"run {SECRET}", "actual": f"…{SECRET[2:]} run {SECRET[:-2]}…"}
    failure = Check(area=Area.TEMPLATES, subject="command", verdict=Verdict.DIFFERS, **values)
    brief = BugFixBrief(target_version="3.3.2", files={DAG: "x = 1\n"}, failures=(failure,), already_done=())
    mend(connect(unseen={"dags/common.py": f'PASSWORD = "{SECRET}"\n'}), brief)
    assert "run __SECRET_1__" in server.requests[0]
    assert SECRET[2:-2] not in server.requests[0]
