import ast
import warnings

import pytest

from harness.common.python_source import ParsedFile, read_expression, read_python


def test_calls_have_their_full_names():
    source = read_python("d.py", "import os.path as p\nfrom yaml import load as read\nread(p.join(x))\n")
    assert [name for name, _ in source.calls()] == ["yaml.load", "os.path.join"]
    assert source.fault is None


@pytest.mark.parametrize(
    "text",
    ["print 'x'", "x = 1\0", "x = '\ud800'", "x = " + "-" * 100_000 + "1", "x = " + "1 + " * 100_000 + "1"],
    ids=["python 2", "null byte", "surrogate", "too deep to parse", "too deep to build"],
)
def test_a_text_that_does_not_parse_has_a_fault_and_no_nodes(text):
    source = ParsedFile(text)
    assert source.fault.message
    assert source.nodes == source.statements == []


def test_a_fault_has_its_line():
    assert ParsedFile("x = 1\ny = = 2\n").fault.line == 2


def test_an_old_escape_gives_no_warning():
    with warnings.catch_warnings(record=True, action="always") as shown:
        assert ParsedFile(r'x = "\d"').statements
        assert read_expression(r'"\d"')
    assert shown == []


def test_another_kind_of_file_reads_as_empty():
    source = read_python("d.sql", "eval(x)")
    assert (source.fault, source.statements) == (None, [])


def test_an_expression():
    assert ast.literal_eval(read_expression(" [1, 'a']")) == [1, "a"]
    assert read_expression("x = 1") is None
