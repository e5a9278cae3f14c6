import pytest

from harness.pipeline.state.declaration import NODES, DeclarationError, Node, Pipeline
from harness.records.base import digest


def test_a_field_with_two_writers_is_refused_at_the_start():
    with pytest.raises(DeclarationError, match="two writers"):
        Pipeline((*NODES, Node("second opinion", (), ("examination",))))


def test_a_digest_is_made_of_what_the_step_reads_in_that_order():
    assert Node("step", ("b", "a"), ()).subject(a=1, b=2) == digest(2, 1)


@pytest.mark.parametrize("inputs", [{"a": 1}, {"a": 1, "b": 2, "c": 3}])
def test_a_digest_of_anything_else_is_refused(inputs):
    with pytest.raises(DeclarationError, match="reads"):
        Node("step", ("a", "b"), ()).subject(**inputs)
