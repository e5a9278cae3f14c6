import codecs

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.common.text import MAX_FILE_BYTES, encode_like, read_text
from harness.records.errors import UnreadableFileError

CLEAN = "a = 'é'\nb = 2\n"
SAVED = {
    "clean": CLEAN.encode(),
    "byte order mark": codecs.BOM_UTF8 + CLEAN.encode(),
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "CR": CLEAN.replace("\n", "\r").encode(),
    "mixed": CLEAN.replace("\n", "\r\n", 1).encode(),
    "PowerShell": CLEAN.replace("\n", "\r\n").encode("utf-16"),
}


@pytest.mark.parametrize("data", SAVED.values(), ids=SAVED)
def test_a_file_reads_the_same_however_it_was_saved_and_is_written_back_as_it_was(tree, data):
    assert read_text(tree({"a.py": data}) / "a.py") == CLEAN
    assert encode_like(data, CLEAN) == data


def test_a_coding_line_is_obeyed_both_ways(tree):
    data = b"# -*- coding: latin-1 -*-\nowner = 'Ren\xe9'\n"
    text = read_text(tree({"a.py": data}) / "a.py")
    assert "René" in text
    assert encode_like(data, text + "x = 1\n") == data + b"x = 1\n"


def test_a_comment_that_only_looks_like_a_coding_line_is_none(tree):
    text = "# Geocoding: settings\ncity: Malmö\n"
    assert read_text(tree({"a.yaml": text}) / "a.yaml") == text


def test_kept_lines_keep_their_ends_and_new_ones_take_the_commonest():
    assert encode_like(b"a\r\nb\nc\r\nd", "new\na\nb\nc\nd") == b"new\r\na\r\nb\nc\r\nd"


@settings(max_examples=50, derandomize=True, deadline=None)
@given(st.text("ab\t é\r\n\x0c"))
def test_an_unchanged_text_is_written_back_byte_for_byte(saved):
    assert encode_like(saved.encode(), saved.replace("\r\n", "\n").replace("\r", "\n")) == saved.encode()


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"a = 1\nb = 2\nc = 'Ren\xe9'\n", "a.py, line 3.*UTF-8"),
        (b"#" * (MAX_FILE_BYTES + 1), "limit of 5 MB"),
    ],
    ids=["not UTF-8", "too large"],
)
def test_an_unreadable_file_is_refused_with_the_cause(tree, data, message):
    with pytest.raises(UnreadableFileError, match=message):
        read_text(tree({"a.py": data}) / "a.py")
