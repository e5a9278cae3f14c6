"""Line edits between two texts."""

import difflib
import io

from harness.records.review import Edit


def lines_of(text: str) -> list[str]:
    # str.splitlines also breaks at form feeds, which Python and editors do not count as lines.
    return io.StringIO(text).readlines()


def edits_between(before: str, after: str) -> tuple[Edit, ...]:
    old, new = lines_of(before), lines_of(after)
    return tuple(
        Edit(line=old_start + 1, old=tuple(old[old_start:old_end]), new=tuple(new[new_start:new_end]))
        for tag, old_start, old_end, new_start, new_end in difflib.SequenceMatcher(
            None, old, new
        ).get_opcodes()
        if tag != "equal"
    )
