import json

from harness.qa.secrecy import RuntimeValues
from harness.records.layout import Layout


def test_dag_code_gets_the_settings_and_not_the_secrets(tmp_path):
    secrets = dict.fromkeys(("db_pwd", "ssh_key", "api-key", "slack_webhook"), "hunter2")
    settings = {"partition_key": "ds", "secret_name": "orders-db", "max_tokens": "4096"}
    nested = {"shop": {"db_pwd": "hunter2", "s3_key": "in/a.csv"}}
    (tmp_path / "variables.json").write_text(json.dumps(secrets | settings | nested))
    values = RuntimeValues(tmp_path, Layout(variables=("variables.json",)))
    assert values.variables == {
        **{name: f"placeholder-{name}" for name in secrets},
        **settings,
        "shop": json.dumps({"db_pwd": "placeholder-shop.db_pwd", "s3_key": "in/a.csv"}),
    }
    assert values.hide("read in/a.csv") == "read <Variable shop>"
