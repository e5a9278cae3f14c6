import importlib
import re

import pytest

from harness.rules.registry import rules_with_fixers

SENTENCE_THEN_LINK = re.compile(r".+\.\n\nhttps://\S+$", re.MULTILINE)


@pytest.mark.parametrize("rule", sorted(rules_with_fixers()))
def test_a_fixer_opens_with_a_sentence_and_a_link_to_the_upstream_change(rule):
    fixer = importlib.import_module(f"harness.rules.fixers.{rule.replace('-', '_')}")
    assert SENTENCE_THEN_LINK.match(fixer.__doc__.strip())
