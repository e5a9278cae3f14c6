import re
from collections import Counter

from tests.support.workspaces import REPOSITORY


def test_no_class_name_is_used_twice():
    sources = (path.read_text() for path in (REPOSITORY / "harness").rglob("*.py"))
    names = Counter(name for text in sources for name in re.findall(r"^class (\w+)", text, re.MULTILINE))
    assert len(names) > 100
    assert [name for name, times in names.items() if times > 1] == []
