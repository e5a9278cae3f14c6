import pytest

from harness.common.secrets import (
    code_names_in,
    evident_secrets,
    is_secret_name,
    may_hold_secret,
    possible_secrets,
)

SECRET = "tr0ub4dor-Xy"
GITHUB_TOKEN = "ghp_" + "a1" * 12


@pytest.mark.parametrize(
    "name",
    """password PGPASSWORD db_pwd db_pass dbPass ssh_key ssh_key_prod api-key X-Api-Key apiKey fernet_key
    slack_webhook SLACK_WEBHOOK_URL api_tokens client_secret secret_id aws_access_key_id Authorization
    private_key extra__google_cloud_platform__keyfile_dict""".split(),
)
def test_a_secrets_name(name):
    assert is_secret_name(name)
    assert may_hold_secret(name, "x")


@pytest.mark.parametrize(
    "name",
    """key partition_key s3_key primary_key routing_key max_tokens max_output_tokens secret_name secretName
    token_conn_id slack_webhook_conn_id webhook_timeout ssh_key_file credentials_path pass_threshold bypass
    author auth host login schema""".split(),
)
def test_the_name_of_a_setting(name):
    assert not is_secret_name(name)


@pytest.mark.parametrize(
    ("name", "value", "expected"),
    [
        ("STRIPE_KEY", "x", True),
        ("DATABASE", "postgres://etl@db/shop", True),
        ("GITHUB", GITHUB_TOKEN, True),
        ("DATABASE", "postgres://db/shop", False),
        ("STAGE", "dev", False),
    ],
)
def test_a_hint_is_enough_in_the_environment(name, value, expected):
    assert may_hold_secret(name, value) is expected


def possible(text, code_names=()):
    return [text[start:end] for start, end in possible_secrets(text, code_names)]


@pytest.mark.parametrize(
    ("line", "kind", "value"),
    [
        (f'db_pwd = "{SECRET}"', "a password or token", SECRET),
        (f'headers = {{"api-key": "{SECRET}"}}', "a password or token", SECRET),
        (f"  ssh_key: {SECRET}", "a password or token", SECRET),
        (f'x = "postgres://etl:{SECRET}@db/shop"', "a password in a URL", SECRET),
        (f'x = "{GITHUB_TOKEN}"', "an API token", GITHUB_TOKEN),
        ('x = "AKIA' + 'ABCDEFGH23456789"', "an AWS access key", "AKIA" + "ABCDEFGH23456789"),
        (f'x = "https://hooks.slack.com/services/T1/{"b" * 20}"', "a Slack webhook", f"T1/{'b' * 20}"),
        (f'x = "https://discord.com/api/webhooks/12/{"b" * 20}"', "a webhook", f"12/{'b' * 20}"),
    ],
)
def test_an_evident_secret_is_named_and_can_be_hidden(line, kind, value):
    text = f"x = 1\n{line}\n"
    [found] = evident_secrets(text)
    assert (found.kind, found.line) == (kind, 2)
    assert found.value.endswith(value)
    assert possible(text) == [value]


@pytest.mark.parametrize(
    ("line", "value"),
    [
        ("ask(max_tokens=4096, x=1)", "4096,"),
        ('auth = "kerberos"', "kerberos"),
        (f"# {'a1' * 20}", "a1" * 20),
    ],
)
def test_a_doubtful_value_is_hidden_and_not_objected_to(line, value):
    assert possible(line) == [value]
    assert evident_secrets(line) == []


def test_a_private_key_is_hidden_line_by_line():
    text = "-----BEGIN PRIVATE KEY-----\nMIIEvQ\nIBADAN\n-----END PRIVATE KEY-----"
    assert possible(text) == ["MIIEvQ", "IBADAN"]
    assert [found.kind for found in evident_secrets(text)] == ["a private key"]


def test_a_span_comes_before_those_that_it_contains():
    assert possible(f'token = "Bearer {SECRET}"') == [f"Bearer {SECRET}", SECRET]


def test_an_unquoted_value_is_code_only_if_the_file_has_that_name():
    text = 'connect(password=settings.db)\nrun("PGPASSWORD=hunter2 psql")\n'
    assert possible(text, code_names_in("dags/d.py", text)) == ["hunter2"]
