"""The requests that a client library makes after a made-up answer."""

from harness.probe.world.network import LIBRARY_CODE
from harness.qa.compare import activities
from harness.qa.compare.comparison import Place
from harness.qa.compare.renames import Renames
from harness.qa.observation import Activity
from harness.records.allowances import Allowances
from harness.records.evidence import Area, Verdict


def asking(first, second, code):
    details = ({"url": first}, {"url": second, LIBRARY_CODE: code})
    return Activity(requests=[{"what": "HTTP GET", "details": each} for each in details])


def verdicts(target):
    legacy = asking("login", "day/1", "old")
    found = activities.requests(Place(Area.OUTSIDE), "", legacy, target, Renames(Allowances(), "2.10.5"))
    return {each.verdict for each in found}


def test_the_same_code_has_to_ask_for_the_same():
    assert Verdict.DIFFERS in verdicts(asking("login", "day/2", "old"))


def test_what_another_version_asks_next_is_not_exercised():
    assert verdicts(asking("login", "v2/day/1", "new")) == {Verdict.SAME, Verdict.NOT_EXERCISED}


def test_its_first_request_is_compared_all_the_same():
    assert Verdict.DIFFERS in verdicts(asking("logout", "day/1", "new"))
