import pytest

from harness.qa.yaml_files import check_yaml
from harness.records.evidence import Verdict


def only_check(text):
    (check,) = check_yaml({"dags/config.yaml": text})
    return check


def test_a_duplicate_key_is_named_with_its_file_and_both_lines():
    check = only_check("orders:\n  retries: 1\n  owner: data\n  retries: 5\n")
    assert check.verdict is Verdict.DIFFERS
    assert str(check).startswith("dags/config.yaml: duplicate key `orders.retries` on lines 2 and 4")
    assert "`jobs[1].name`" in only_check("jobs: [{name: a}, {name: b, name: c}]").note


@pytest.mark.parametrize(
    "text",
    [
        "a: 1\n'a': 2",
        "on: 1\ntrue: 2",
        "16: a\n0x10: b",
        "- {a: 1, a: 2}",
        "a: 1\n---\nb: 1\nb: 2",
        "job: !custom {a: 1, a: 2}",
        "base: &base {a: 1, a: 2}\ncopy: *base",
        "day: '{{ ds }}'\nday: x",
    ],
)
def test_keys_that_load_as_one_are_duplicates(text):
    assert "duplicate key" in only_check(text).note


@pytest.mark.parametrize(
    "text",
    [
        "",
        "base: &base {a: 1}\nother: &other {a: 3}\njob:\n  <<: *base\n  <<: *other\n  a: 2",
        "a: 1\n---\na: 2",
        "!Ref a: 1\na: !!python/name:os.getcwd\n2024-13-45: x",
        "loop: &loop [*loop]",
        "1: a\n'1': b",
        "a:\t1\t\nb: é",
        "day: {{ ds }}\nnext: {{ ds }}",
    ],
)
def test_what_is_not_a_fault(text):
    assert only_check(text).verdict is Verdict.SAME


def test_a_template_that_does_not_parse_is_not_exercised():
    assert only_check("{% for t in tables %}\n- {{ t }}\n{% endfor %}").verdict is Verdict.NOT_EXERCISED


def test_broken_yaml_names_the_line_and_quotes_nothing():
    check = only_check("a: 1\npassword: *hunter2\n")
    assert check.verdict is Verdict.DIFFERS
    assert check.note == "not valid YAML: line 2: found undefined alias"


def test_deep_nesting_is_refused():
    assert "nested more than 100 levels" in only_check("[" * 101 + "]" * 101).note
    assert only_check("[" * 100 + "]" * 100).verdict is Verdict.SAME
    assert only_check("[" * 100_000).verdict is Verdict.DIFFERS


def test_an_alias_bomb_is_refused():
    levels = ["a0: &a0 [x]"] + [f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]" for n in range(30)]
    assert "aliases expand to more than" in only_check("\n".join(levels)).note
    assert only_check("\n".join(levels[:6])).verdict is Verdict.SAME


def test_only_yaml_files_are_checked():
    checks = check_yaml({"a.yml": "a: 1", "B.YAML": "a: 1", "dag.py": "a: 1\na: 2"})
    assert [check.subject for check in checks] == ["B.YAML", "a.yml"]
