"""Code that Python reads, and that is deeper than LibCST can follow by default."""

import pytest

from tests.support.fixers import DAG, migrate
from tests.support.small_dags import small_dag

SHAPES = {
    "adjacent strings": lambda links: "x = (\n" + "    'select 1 '\n" * links + ")",
    "a template of adjacent strings": lambda links: (
        "BashOperator(task_id='long', bash_command=(\n"
        + "    'a '\n" * links
        + "    '{{ execution_date }}'))"
    ),
    "plus": lambda links: "x = 'a'" + " + 'b'" * links,
    "shift": lambda links: "first" + " >> second" * links,
    "and": lambda links: "x = a" + " and b" * links,
    "calls": lambda links: "x = a" + ".b()" * (links // 2),
    "elif": lambda links: "if a: pass\n" + "elif b: pass\n" * links,
}


def assert_is_migrated(code):
    candidate = migrate(small_dag("deep", code))
    assert not candidate.review.leftovers
    assert "execution_date" not in candidate.files[DAG]
    assert code.replace("execution_date", "logical_date") in candidate.files[DAG]


@pytest.mark.parametrize("shape", SHAPES)
def test_a_long_chain_is_migrated(shape):
    assert_is_migrated(SHAPES[shape](980))


def test_brackets_as_deep_as_python_takes_are_migrated():
    assert_is_migrated("x = " + "[" * 199 + "]" * 199)


@pytest.mark.parametrize("links", [1100, 20_000])
@pytest.mark.parametrize("shape", SHAPES)
def test_past_the_limit_the_file_goes_to_a_person(shape, links):
    leftovers = migrate(small_dag("deep", SHAPES[shape](links))).review.leftovers
    assert any("limit of 1,000 levels" in finding.message for finding in leftovers)
