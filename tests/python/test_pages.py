"""The HTML pages and the site, in Chromium."""

import json
import os
import re
import shutil

import pytest
from conftest import Cli
from playwright.sync_api import expect, sync_playwright

MARKUP = "</script><img src=x onerror=\"document.title='hit'\">"
SPEC = {
    "api": "ops.mine",
    "about": MARKUP,
    "like": "ops.abs",
    "changes": [{"release": "2.9", "summary": MARKUP, "source": MARKUP, "portable": MARKUP, "dtypes": "float64"}],
}
PAGES = ["index.html", "api/Tensor.max.html", "api/ops.add.html", "upgrade/all.html", "diff.html", "run.html"]


@pytest.fixture(scope="module")
def browser():
    program = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    if program is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("no Chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture(scope="module")
def tab(browser):
    return browser.new_context(permissions=["clipboard-read", "clipboard-write"]).new_page()


@pytest.fixture
def page(tab):
    """A tab in which no script fails, and nothing is fetched from a network."""
    faults = []
    tab.on("pageerror", lambda error: faults.append(error))
    tab.on("request", lambda request: request.url.startswith("file:") or faults.append(request.url))
    tab.set_viewport_size({"width": 360, "height": 700})
    yield tab
    assert not faults


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A small site, with the pages of a diff and of a run beside its own."""
    cli = Cli(tmp_path_factory.mktemp("site"))
    (cli.folder / "mine").mkdir()
    (cli.folder / "mine/mine.yaml").write_text(json.dumps(SPEC))
    chosen = ["--specs", "mine", "--api", "{Tensor.max,Tensor.min,Tensor.mul,ops.add,ops.mine}"]
    cli("site", ".", *chosen)
    cli("diff", "2.2", "2.10", *chosen, "--format", "html", "--out", "diff.html")
    cli.run("unruly", ["Tensor.sin", "Tensor.eq"], "--html", "run.html", status=1)
    return cli.folder


@pytest.mark.parametrize("name", PAGES)
def test_a_page_fits_a_phone_and_follows_the_colour_scheme(site, page, name):
    page.goto((site / name).as_uri())
    page.evaluate("document.querySelectorAll('details').forEach((folded) => (folded.open = true))")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    for scheme, is_dark in [("dark", True), ("light", False)]:
        page.emulate_media(color_scheme=scheme)
        colours = page.evaluate("(style => [style.backgroundColor, style.color])(getComputedStyle(document.body))")
        assert [int(re.findall(r"\d+", colour)[0]) < 128 for colour in colours] == [is_dark, not is_dark]


def test_every_link_of_the_site_leads_to_a_file(site):
    links = [(it, link) for it in site.rglob("*.html") for link in re.findall(r'href="([^"#]+)', it.read_text("utf-8"))]
    assert len(links) > 50
    assert [(source.name, link) for source, link in links if not (source.parent / link).is_file()] == []


@pytest.mark.parametrize("name", ["index.html", "api/ops.mine.html", "upgrade/2.8-2.9.html", "diff.html"])
def test_a_specs_text_stays_text(site, page, name):
    page.goto((site / name).as_uri())
    assert MARKUP in page.locator("main").text_content()
    assert page.locator("img").count() == 0


def test_the_keyboard_leads_from_one_api_to_another_and_copies_a_call(site, page):
    page.goto((site / "api/ops.add.html").as_uri())
    page.get_by_label("Find an API").fill("tensor.MIN")
    page.keyboard.press("Enter")
    expect(page.locator("output")).to_have_text("1 of 5 APIs")
    for key in ["/", "Tab", "Tab", "Enter"]:
        page.keyboard.press(key)
    expect(page).to_have_title("Tensor.min")
    change = page.locator("article[data-kind=silent]", has_text="positional axis")
    change.get_by_label("Link to this change").focus()
    for key in ["Tab", "Tab", "Enter"]:
        page.keyboard.press(key)
    expect(change.locator("button").first).to_have_text("Copied")
    assert re.fullmatch(r"Tensor\(.*\)\.min\(.*\)", page.evaluate("navigator.clipboard.readText()"))


@pytest.mark.parametrize("name", ["upgrade/all.html", "diff.html"])
def test_changes_are_narrowed_and_counted(site, page, name):
    page.goto((site / name).as_uri())
    total = page.locator("article").count()
    assert page.locator("article[data-kind=added]").count() > page.locator("[data-kind=added]:visible").count() == 0
    page.get_by_label("Release", exact=True).select_option("2.5")
    page.get_by_label("Kind").select_option("silent")
    page.get_by_role("searchbox").fill("tensor.min indices")
    expect(page.locator("output")).to_have_text(f"1 of {total} changes")
    assert "ms.int64" in page.locator("article:visible").text_content()
    page.get_by_label("Namespace").select_option("ops")
    expect(page.locator("output")).to_have_text(f"0 of {total} changes")


def test_a_link_opens_a_change_that_is_folded_away(site, page):
    page.goto((site / "diff.html").as_uri())
    anchors = page.locator("article").evaluate_all("all => all.map((change) => change.id)")
    assert len(set(anchors)) == len(anchors) and anchors[-1].startswith("added")
    page.goto("about:blank")
    page.goto(f"{(site / 'diff.html').as_uri()}#{anchors[-1]}")
    expect(page.locator(f"#{anchors[-1]}")).to_be_in_viewport()


def test_the_run_page_opens_a_failure_from_its_cell(site, page):
    page.goto((site / "run.html").as_uri())
    column = page.locator("thead th").all_inner_texts().index("float64")
    page.locator("tr", has_text="Tensor.sin").locator("> *").nth(column).locator("button").press("Enter")
    assert "<script>document.title='hit'</script>" in page.locator("dialog").inner_text()
    assert page.title() == "sporecheck run: failed"
    page.keyboard.press("Escape")
    page.get_by_role("searchbox").fill("tensor.EQ")
    assert page.locator("tbody tr:visible th").all_inner_texts() == ["Tensor.eq"]


def test_a_long_grid_finds_and_opens_rows_that_it_has_not_laid_out(cli, page):
    report = cli.run("unruly", ["Tensor.sin"], status=1)
    report["apis"] = [{**report["apis"][0], "api": f"ops.f{place:03}'"} for place in range(250)]
    (cli.folder / "long.json").write_text(json.dumps(report))
    cli("merge", "long.json", "--html", "long.html", status=1)
    page.goto((cli.folder / "long.html").as_uri())
    expect(page.locator("output")).to_have_text("100 of 250 rows")
    page.get_by_text("Show more").click()
    expect(page.locator("tbody tr")).to_have_count(250)
    page.get_by_role("searchbox").fill("f249'")
    page.locator("tbody button").first.click()
    assert page.locator("dialog h2").inner_text() == "ops.f249'"
    assert "<script>document.title='hit'</script>" in page.locator("dialog").inner_text()
