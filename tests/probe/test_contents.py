import gzip
import io
import tarfile
import zipfile

import pytest

from harness.probe import contents
from harness.probe.contents import meaning_of
from harness.probe.values import plain


def packed(text, seconds):
    file = io.BytesIO()
    with tarfile.open(fileobj=file, mode="w") as archive:
        member = tarfile.TarInfo("day.txt")
        member.size, member.mtime = len(text), seconds
        archive.addfile(member, io.BytesIO(text))
    return io.BytesIO(gzip.compress(file.getvalue(), mtime=seconds))


def test_an_archive_counts_by_its_members_and_not_by_its_time():
    assert (
        meaning_of(packed(b"26", 1)) == meaning_of(packed(b"26", 2)) == {"gzip": {"tar": {"day.txt": "26"}}}
    )


@pytest.mark.parametrize(("one", "other"), [(b"\xff", b"\xfe"), (b"\x1f\x8b\0a", b"\x1f\x8b\0b")])
def test_bytes_that_are_no_text_or_a_damaged_archive_still_differ(one, other):
    assert meaning_of(io.BytesIO(one)) != meaning_of(io.BytesIO(other))


def test_what_unpacks_past_the_limit_is_not_compared():
    bomb = gzip.compress(bytes(contents.LARGEST_READ + 1), compresslevel=1)
    assert meaning_of(io.BytesIO(bomb)) == {"gzip": "<not compared: a file of more than 64 MB>"}


def test_a_workbook_with_no_reader_at_hand_is_not_compared():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("xl/workbook.xml", "")
    assert plain(file) == "<not compared: a file that takes openpyxl to read>"


def test_a_value_that_holds_itself_is_compared_and_one_that_is_too_deep_is_not():
    cycle, deep = [1], []
    cycle.append(cycle)
    for _ in range(60):
        deep = [deep]
    assert plain(cycle) == [1, "<a value that holds this one>"]
    assert contents.NOT_COMPARED in str(plain(deep))
