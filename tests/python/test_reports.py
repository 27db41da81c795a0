import json
import os
import shutil
from xml.etree import ElementTree

import pytest
from playwright.sync_api import sync_playwright

FORMATS = ["--junit", "r.xml", "--markdown", "r.md", "--html", "r.html"]


@pytest.fixture(scope="module")
def page():
    browser = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    if browser is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("no Chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=browser).new_page()


def test_merged_shards_equal_the_whole_run(cli):
    apis = ["Tensor.abs", "Tensor.atan", "Tensor.ceil", "Tensor.eq", "Tensor.neg", "Tensor.sort"]
    whole = cli.run("faulty", apis, "--jobs", 1, status=1)
    for shard in (1, 2, 3):
        cli.run("faulty", apis, "--jobs", 2, "--shard", f"{shard}/3", status=1)
        (cli.folder / "report.json").rename(cli.folder / f"{shard}.json")
    cli("merge", "3.json", "1.json", "2.json", "--json", "merged.json", status=1)
    assert json.loads((cli.folder / "merged.json").read_text()) == whole
    assert "each shard is needed once" in cli("merge", "1.json", "3.json", status=2).stderr


def test_a_targets_text_stays_text(cli):
    cli.run("unruly", ["Tensor.sin"], *FORMATS, status=1)
    printed = cli("merge", "report.json", status=1).stdout
    failure = ElementTree.parse(cli.folder / "r.xml").find(".//failure").text
    markdown = (cli.folder / "r.md").read_text()
    for text in (printed, failure, markdown.split("```")[1]):
        assert r"<b>Error: <script>document.title='hit'</script> | `x` \u{1b}[31m\u{0}\u{7} ]]> &amp;" in text


def test_the_run_page_opens_a_failure_from_its_cell(cli, page):
    cli.run("unruly", ["Tensor.sin", "Tensor.eq"], *FORMATS, status=1)
    page.goto((cli.folder / "r.html").as_uri())
    column = page.locator("thead th").all_inner_texts().index("float64")
    page.locator("tr", has_text="Tensor.sin").locator("> *").nth(column).locator("button").click()
    assert "<script>document.title='hit'</script>" in page.locator("dialog").inner_text()
    assert page.title() == "sporecheck run: failed"
    page.get_by_text("Close").click()
    page.get_by_role("searchbox").fill("tensor.EQ")
    assert page.locator("tbody tr:visible th").all_inner_texts() == ["Tensor.eq"]
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_the_diff_page_is_searchable_and_opens_witnesses(cli, page):
    cli("diff", "2.4", "2.7", "--api", "Tensor.m*", "--format", "html", "--out", "d.html")
    page.goto((cli.folder / "d.html").as_uri())
    page.get_by_role("searchbox").fill("tensor.max indices")
    assert page.locator("tbody tr:visible th").all_inner_texts() == ["Tensor.max"]
    page.locator("tbody tr:visible button", has_text="silent").first.click()
    assert "ms.int64" in page.locator("dialog").inner_text()
    assert page.evaluate("performance.getEntriesByType('resource').length") == 0
