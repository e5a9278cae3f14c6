from datetime import date

import yaml

from tests.support.checking import dag_file
from tests.support.workspaces import dag_harness, write_tree


def test_init_stores_the_day_and_a_later_init_keeps_it(tmp_path):
    write_tree(tmp_path / "project", {"dags/d.py": dag_file("pass")})

    def init(*options):
        dag_harness("init", "project", "--from", "2.10.5", *options, cwd=tmp_path, expect=0)
        return yaml.safe_load((tmp_path / "harness.yaml").read_text())["qa_date"]

    assert init("--qa-date", "2025-03-04") == "2025-03-04"
    assert init() == "2025-03-04"
    before = date.today()
    assert before <= date.fromisoformat(init("--force")) <= date.today()
