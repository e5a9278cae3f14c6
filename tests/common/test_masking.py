import json

import pytest

from harness.common.masking import SecretMask


def mask_of(code, *names):
    return SecretMask([{"dags/orders.py": code}], names)


@pytest.mark.parametrize(
    ("form", "secret"),
    [
        ('PASSWORD = "%s"', "abc"),
        ('connect(password="%s", user="etl")', 'it\\"s'),
        ("connect(pin='x', password=%s, user='etl')", "481516"),
        ('URL = "postgres://etl:%s@db/shop"', "p@ss/word"),
        ('run("curl https://api.test?sig=%s&page=1")', "hunter2"),
        ('run("mysql -u etl -p%s shop")', "swordfish"),
        ('os.getenv("API_TOKEN", "%s")', "hunter2"),
        ('x = "%s"', "q7ZxK2mVb9TtLw4RcY8nHd3S"),
        ('import airflow\nconnect(owner="airflow", password="%s")', "airflow"),
        ('connect("postgres_default", "/opt/postgres", password="%s")', "postgres"),
    ],
)
def test_the_secret_is_masked_and_nothing_else(form, secret):
    assert mask_of(form % secret).apply(form % secret) == form % "<secret 1>"


@pytest.mark.parametrize(
    "code",
    [
        "ask(max_tokens=4096, token_ttl=3600)",
        "connect(password=conn.password, token=get_token())",
        'connect(auth="kerberos", tokenizer="bert-base", secret_name="orders-db")',
        'url = f"postgres://{user}:{password}@db?token={token}"',
        'url = "postgres://etl:"+password+"@db"',
        'run("psql --password {{ conn.db.password }} PGPASSWORD=$PASSWORD")',
        'password = Variable.get("db_password")',
        "from x import S3ToRedshiftOperatorWithAVeryLongName2",
    ],
)
def test_harmless_code_is_left_as_it_is(code):
    assert mask_of(code).apply(code) == code


def test_a_secret_is_followed_into_what_quotes_it():
    mask = mask_of("PASSWORD = 'say \"hunter2\" twice'")
    assert mask.apply(json.dumps('login say "hunter2" twice')).startswith('"login <secret 1')
    assert mask.apply('login say "hun…') == "login <secret 1>…"
    assert mask.apply('…ter2" twice now') == "…<secret 1> now"
    assert mask.apply("…hunter…") == "…<secret 1>…"


def test_a_file_a_dag_and_a_task_keep_their_names():
    mask = mask_of('PASSWORD = "orders.p"\nTOKEN = "eu-load"', "eu-load-2")
    assert (
        mask.apply("dags/orders.py:2: eu-load-2 got eu-load") == "dags/orders.py:2: eu-load-2 got <secret 2>"
    )


@pytest.mark.parametrize("changed", ["p@ss-two", "p%40ss-one", "p@ss-one!"])
def test_a_changed_secret_is_a_changed_line(changed):
    before, after = (f'PASSWORD = "{secret}"\n' for secret in ("p@ss-one", changed))
    mask = SecretMask([{"a.py": before}, {"a.py": after}])
    assert [mask.apply(before), mask.apply(after)] == [f'PASSWORD = "<secret {n}>"\n' for n in (1, 2)]
