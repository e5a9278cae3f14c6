import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.common.merging import first_conflict, merge, merge_files


def text(letters):
    return "".join(f"{letter}\n" for letter in letters)


@pytest.mark.parametrize(
    ("edited", "current", "merged"),
    [
        ("Xbcde", "abcdY", "XbcdY"),
        ("aXcde", "abYde", "aXYde"),
        ("abXcde", "abYde", "abXYde"),
        ("acde", "abcdeY", "acdeY"),
        ("aXcde", "aXcdY", "aXcdY"),
    ],
)
def test_changes_to_different_lines_are_both_kept(edited, current, merged):
    assert merge(text("abcde"), text(edited), text(current)) == text(merged)


@pytest.mark.parametrize(
    ("edited", "current"), [("aXcde", "aYcde"), ("acde", "aYcde"), ("aXbcde", "aYbcde"), ("aXbcde", "aXYcde")]
)
def test_changes_to_the_same_lines_conflict(edited, current):
    assert first_conflict(merge(text("abcde"), text(edited), text(current))) == 2


def test_a_last_line_with_no_line_end_does_not_run_into_a_marker():
    assert merge("a\nb", "a\nX", "a\nY").splitlines()[2:5] == ["X", "=======", "Y"]


def test_a_file_that_the_edit_added_is_kept_and_one_that_left_the_unit_is_not():
    merged = merge_files({"a": "1\n", "gone": ""}, {"a": "1\n", "gone": "x", "new": "y"}, {"a": "2\n"})
    assert merged == {"a": "2\n", "new": "y"}


@given(*[st.text("abcd", max_size=8)] * 3)
def test_no_new_line_of_either_side_is_lost(base, edited, current):
    edited, current = edited.replace("d", "X"), current.replace("d", "Y")
    merged = merge(text(base), text(edited), text(current))
    assert (merged.count("X"), merged.count("Y")) == (edited.count("X"), current.count("Y"))
