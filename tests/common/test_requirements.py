import pytest

from harness.common.requirements import from_an_index, leading_name, lines_of

FILE = """\
# A comment does not continue \\
-r base.txt
--index-url https://index.invalid
  Indented_Name>=1  # why
hashed==2 \\
    --hash=sha256:00
marked==3; python_version < "3.12"
ours @ https://git.invalid/ours.zip
-e git+https://git.invalid/x.git
./vendor/local
built-1-py3-none-any.whl
"""


def test_only_packages_of_an_index_are_requirements():
    assert list(map(str, from_an_index(FILE))) == [
        "Indented_Name>=1",
        "hashed==2",
        'marked==3; python_version < "3.12"',
    ]


def test_each_line_knows_its_place_in_the_file():
    lines = list(lines_of(FILE))
    assert [line.number for line in lines] == [2, 4, 5, 7, 8, 9, 10, 11]
    assert all(FILE.startswith(line.text, line.offset) for line in lines)
    assert lines[3].before_marker == "marked==3"


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Our_Lib[x]>=1", "our-lib"),
        ("mistyped=1.0", "mistyped"),
        ("-e git+https://host/requests", "git+https://host/requests"),
        ("-r base.txt", None),
    ],
)
def test_a_line_is_named_even_if_it_is_no_valid_requirement(text, name):
    assert leading_name(text) == name
