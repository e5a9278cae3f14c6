"""The page of a migration, in headless Chromium."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from harness.records.findings import Finding, Standing
from harness.records.review import Author
from harness.reporting.page import render_page
from tests.support.statuses import HOSTILE, approved, status, troubled

pytestmark = pytest.mark.slow

OFFLINE = [
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def model_finding(message, standing):
    where = {"raised_by": "model", "rule": "dates", "path": "dags/judged.py", "by_model": True}
    return Finding(message=message, standing=standing, refutation="reviewer: it is meant", **where)


@pytest.fixture(scope="module")
def tab(tmp_path_factory):
    if not (chromium := shutil.which("chromium") or shutil.which("google-chrome")):
        pytest.skip("needs Chromium on PATH")
    findings = (
        *(model_finding(message, Standing.REFUTED_BY_SKEPTIC) for message in "abc"),
        model_finding("d", Standing.REFUTED_BY_PERSON),
    )
    statuses = [
        troubled("dags/orders.py"),
        troubled("dags/<b>hostile.py", HOSTILE),
        approved("dags/judged.py", findings=findings),
        status("dags/edited.py", steps=[("hand-edit", "RETRIES = 2", "RETRIES = 3", Author.PERSON)]),
        *(status(f"dags/team_{number:03}.py", batch=2 + number // 5) for number in range(996)),
    ]
    file = tmp_path_factory.mktemp("page") / "index.html"
    file.write_text(render_page("shop", statuses), encoding="utf-8")
    with sync_playwright() as playwright:
        tab = playwright.chromium.launch(executable_path=chromium, args=OFFLINE).new_page()
        tab.requested, tab.errors = [], []
        tab.on("request", lambda request: tab.requested.append(request.url))
        tab.on("pageerror", lambda error: tab.errors.append(error))
        tab.on("console", lambda message: tab.errors.append(message.text))
        tab.goto(file.as_uri())
        yield tab


@pytest.fixture
def page(tab):
    tab.click("[type=reset]")
    expect(tab.locator("output")).to_have_text("1000 of 1000")
    return tab


def shown(page):
    return page.locator(".unit:not([hidden]) .path").all_text_contents()


def opened(page, search):
    page.fill("[name=search]", search)
    page.click(".unit:not([hidden]) summary")
    return page.locator(".unit:not([hidden]) .body")


def test_details_of_a_thousand_units_are_not_laid_out_until_asked_for(page):
    assert page.locator(".unit > template").count() > 990


def test_search_and_filters_narrow_the_list_together(page):
    page.fill("[name=search]", "TEAM_01 bashoperator")
    assert len(shown(page)) == 10
    page.select_option("[name=batch]", "4")
    assert shown(page) == [f"dags/team_01{digit}.py" for digit in range(5)]
    page.select_option("[name=risk]", "high")
    assert shown(page) == []


def test_a_root_cause_and_a_state_lead_to_their_units(page):
    page.click("#causes button:has-text('the interval moved')")
    assert shown(page) == ["dags/orders.py"]
    page.click(".tile.approved")
    assert shown(page) == ["dags/judged.py"]


def test_a_unit_shows_its_graph_timeline_and_side_by_side_diff(page):
    body = opened(page, "dags/orders.py")
    assert body.locator(".graph g.added title").all_text_contents() == ["notify"]
    assert body.locator(".graph g.removed title").all_text_contents() == ["publish"]
    assert body.locator(".timeline g.differs").count() == 3
    old, new = body.locator(".diff .removed").first, body.locator(".diff .added").first
    assert old.text_content() == "from airflow.operators.bash import BashOperator"
    assert old.bounding_box()["y"] == new.bounding_box()["y"]
    assert old.bounding_box()["x"] < new.bounding_box()["x"]


def test_the_overview_counts_each_layer_and_each_fate_of_a_model_finding(page):
    assert page.locator("#model-findings span").all_text_contents() == [
        "6 raised",
        "3 refuted by the skeptic",
        "1 refuted by the person",
        "2 genuine",
    ]
    assert page.locator("#layers .number").all_text_contents() == [f"{n} units" for n in (0, 2, 2, 0, 3)]
    assert page.locator("#reviewers td:nth-child(2)").all_text_contents() == [
        *["rejected"] * 2,
        "dismissed a finding",
        "edited by hand",
    ]
    assert "1000 of 2000 tasks" in page.inner_text("#coverage")
    assert "2 calls, 2,400 tokens in (0 cached), 600 out, $0.50" in page.inner_text("#cost")


def test_markup_in_a_dag_stays_text_and_the_page_loads_nothing(page):
    body = opened(page, "hostile")
    assert "<script>document.title='owned'</script>" in body.locator(".diff").inner_text()
    assert "\\u202e" in body.inner_text()
    assert shown(page) == ["dags/<b>hostile.py"]
    assert (page.title(), page.locator("script").count(), page.locator("img, a").count()) == (
        "Migration of shop",
        1,
        0,
    )
    assert (page.requested, page.errors) == ([page.url], [])
