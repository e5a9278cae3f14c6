import base64
import json
import uuid
from urllib.parse import parse_qs, quote, urlencode, urlsplit

import pytest

from harness.qa.secrecy import RuntimeValues, with_safe_environment
from harness.records.errors import SetupError
from harness.records.layout import Layout
from harness.records.settings import Settings

DUMMY = "placeholder-v"
RANDOM = "q7ZxK2mVb9TtLw4RcY8nHd3S"


@pytest.fixture
def given(tmp_path):
    """What DAG code gets for these Variables."""

    def load(**variables):
        (tmp_path / "variables.json").write_text(json.dumps(variables))
        return RuntimeValues(tmp_path, Layout(variables=("variables.json",))).variables

    return load


def test_dag_code_gets_the_settings_and_not_the_secrets(given):
    secrets = dict.fromkeys(("db_pwd", "ssh_key", "api-key", "slack_webhook"), "hunt2")
    settings = {"partition_key": "ds", "secret_name": "orders-db", "max_tokens": "4096", "token_ttl": "3600"}
    settings |= {"use_token": "true", "gcp_credentials": "/opt/airflow/key.json", "password": ""}
    assert given(**secrets, **settings, shop={"db_pwd": "hunter2", "s3_key": "in/a.csv"}) == {
        **{name: f"placeholder-{name}" for name in secrets},
        **settings,
        "shop": json.dumps({"db_pwd": "placeholder-shop.db_pwd", "s3_key": "in/a.csv"}),
    }


@pytest.mark.parametrize(
    ("form", "secret"),
    [
        ("postgres://etl:%s@db:5432/shop?sslmode=require", "hunt2"),
        ("postgres://etl:%s@db/shop?user=a@b", "p@ss/w#r?d"),
        ("postgres://etl@server:%s@db/shop", "it's"),
        ("redis://:%s@cache", "p%40ss"),
        ("https://api.test/v1?page=2&api_key=%s&x=1", "hunt2"),
        ("https://api.test/v1?pwd=%s", "a%2Fb"),
        ("https://store.test/c?sv=2024&sig=%s", "abc"),
        ("host=db user=etl password=%s dbname=shop", 'a&b"c'),
        ("host=db password='%s' dbname=shop", "a b"),
        ("Server=db;User Id=etl;Password=%s;Encrypt=yes", "a b&c"),
        ("Driver={ODBC 18};PWD={%s};UID=etl", "a;b"),
        ("Driver={ODBC 18};PWD={%s}", "hunter2"),
        ("AccountName=shop;AccountKey=%s;EndpointSuffix=net", "hunter2"),
        ("jdbc:oracle:thin:etl/%s@db:1521/shop", "hunt2"),
        ("etl:%s@tcp(db:3306)/shop", "hunt2"),
        ("run --password %s --fast", "hunt2"),
        ("""submit --conf '{"password": "%s"}'""", "hunt2"),
        ("user: etl\npassword: %s\n", "hunt2"),
        ("<db><password>%s</password></db>", "hunt2"),
        ("https://hooks.slack.com/services/%s", "T1/B2/abc"),
        ("%s", "ghp_" + "a" * 24),
    ],
)
def test_only_the_secret_in_a_value_is_replaced(given, form, secret):
    assert given(v=form % secret)["v"].replace(f"{DUMMY}.pwd", DUMMY) == form % DUMMY


@pytest.mark.parametrize(
    "value",
    [
        "orders_daily",
        "CustomerOrdersExport2024Daily",
        "s3-to-k8s-v2-ec2-db2-etl",
        "s3://lake/sales_eu_2024_01_01_v2/part-00000.parquet",
        "warehouse/Sales/Reports2024/DailyOrdersExport",
        "postgres://etl@db.internal:5432/shop",
        "https://api.test:8443/users/a@b.test?q=a%20b&max_tokens=4096",
        "0f8fad5b-d9cb-469f-a165-70867728950e",
        "mailto:data@shop.test",
        "password={{ conn.db.password }}",
        '{ "tables":["a", "b"],  "limit": 1e3 }',
    ],
)
def test_a_harmless_value_is_given_as_it_is(given, value):
    assert given(v=value) == {"v": value}


def test_a_random_string_is_a_secret_under_any_name(given):
    values = given(a=RANDOM, b=f"https://{RANDOM}@sentry.test/1", c={RANDOM: "etl"})
    assert RANDOM not in str(values)
    assert values["a"].isalnum()
    assert len(values["a"]) == len(RANDOM)
    assert urlsplit(values["b"]).hostname == "sentry.test"


def test_json_is_searched_however_it_is_wrapped(given):
    inner = json.dumps({"host": "db", "password": 'say "hunt2"'})
    values = given(
        twice=json.dumps(inner),
        nested={"dbs": [{"config": inner}]},
        query=f"x://db?__extra__={quote(inner)}&a=1",
        base64=base64.b64encode(inner.encode()).decode(),
    )
    unwrapped = [
        json.loads(values["twice"]),
        json.loads(values["nested"])["dbs"][0]["config"],
        parse_qs(urlsplit(values["query"]).query)["__extra__"][0],
        base64.b64decode(values["base64"]),
    ]
    for config in map(json.loads, unwrapped):
        assert config["host"] == "db"
        assert config["password"].startswith("placeholder-")
        assert "hunt2" not in config["password"]


def test_a_connection_string_in_a_query_and_a_name_beside_its_value(given):
    query = urlencode({"odbc_connect": "UID=etl;PWD=hunt2"})
    values = given(a=f"mssql:///?{query}", b=[{"name": "DB_PASSWORD", "value": "hunt2"}])
    assert parse_qs(urlsplit(values["a"]).query) == {
        "odbc_connect": ["UID=etl;PWD=placeholder-a.odbc_connect"]
    }
    assert json.loads(values["b"]) == [{"name": "DB_PASSWORD", "value": "placeholder-b.0.value"}]


@pytest.mark.parametrize(
    ("secret", "shape"),
    [
        ("48151623", lambda text: len(str(int(text)))),
        ("00ff" * 8, lambda text: len(bytes.fromhex(text))),
        ("0f8fad5b-d9cb-469f-a165-70867728950e", lambda text: len(uuid.UUID(text).bytes)),
        (
            base64.urlsafe_b64encode(bytes(range(224, 256))).decode(),
            lambda text: len(base64.urlsafe_b64decode(text)),
        ),
        ("etl:hunt2", lambda text: len(text.split(":"))),
        (
            "https://chat.test/hook/hunt2?id=x",
            lambda text: (urlsplit(text)[:2], [*parse_qs(urlsplit(text).query)]),
        ),
        ("-----BEGIN PRIVATE KEY-----\nMIIE\n-----END PRIVATE KEY-----", lambda text: text.split("\n")[::2]),
    ],
)
def test_a_dummy_parses_as_the_secret_did_and_differs_from_other_dummies(given, secret, shape):
    dummies = given(a_token=secret, b_token=secret)
    assert len({secret, *dummies.values()}) == 3
    assert shape(dummies["a_token"]) == shape(secret)


def test_a_number_under_a_secrets_name_is_another_number_whatever_it_was(given):
    one, other = (json.loads(given(v={"password": n, "port": 5432})["v"]) for n in (481516, 902107))
    assert one == other
    assert isinstance(one["password"], int)
    assert one["port"] == 5432


def test_a_connection_keeps_its_host_and_login(tmp_path):
    (tmp_path / "c.env").write_text("db=mssql://etl:hunt2@db/shop?pwd=hunt2&dsn=PWD%3Dhunt2")
    db = RuntimeValues(tmp_path, Layout(connections=("c.env",))).connections["db"]
    assert (db["host"], db["login"], db["password"]) == ("db", "etl", "placeholder-password-of-db")
    assert json.loads(db["extra"]) == {
        "pwd": "placeholder-extra-of-db.pwd",
        "dsn": "PWD=placeholder-extra-of-db.dsn",
    }


def test_the_environment_loses_its_secrets_and_keeps_airflows_settings():
    kept = {"STAGE": "prod", "AIRFLOW__SECRETS__BACKEND": "vault.Backend"}
    secret = {"PGPASSWORD": "hunt2", "AIRFLOW_CONN_TOKEN": '{"conn_type": "x", "password": "hunt2"}'}
    stacks = {"legacy": {"airflow": "2.10.5"}, "target": {"airflow": "3.3.2"}}
    settings = with_safe_environment(
        Settings(project=".", layout=Layout(environment=kept | secret), **stacks)
    )
    assert settings.layout.environment == kept | {
        "PGPASSWORD": "placeholder-PGPASSWORD",
        "AIRFLOW_CONN_TOKEN": '{"conn_type": "x", "password": "placeholder-AIRFLOW_CONN_TOKEN.password"}',
    }


def test_a_value_too_deep_to_search_is_refused(given):
    with pytest.raises(SetupError, match=r"`v` is nested too deeply"):
        given(v="[" * 5000 + "]" * 5000)
