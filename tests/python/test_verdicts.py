"""A port that is wrong must not pass, whatever it says of itself and whatever was accepted before."""

import sys
from xml.etree import ElementTree

import pytest
from conftest import Cli, failures, statuses

SMALL = ["Tensor.__getitem__", "Tensor.__mod__", "Tensor.astype", "Tensor.argmax", "Tensor.atan"]
EXPECT = ["--expect", "known.yaml"]


def run(cli, flaws, apis, *args, status=0):
    return cli.run("in_progress", apis, *args, status=status, FLAWS=flaws)


def failing(report):
    return [api for api, status in statuses(report).items() if status == "fail"]


def printed(cli, status=0):
    return cli("merge", "report.json", status=status).stdout


def test_upstreams_defects_excuse_a_port_only_when_it_asks(cli):
    apis = ["Tensor.amax", "Tensor.exp"]
    assert failing(run(cli, "like-upstream", apis, status=1)) == apis
    assert "--known-defects" in printed(cli, status=1)
    amax, exp = run(cli, "like-upstream", apis, "--known-defects")["apis"]
    assert (amax["excused"], exp["excused"]) == (0, 0)
    assert amax["predicted"] > 0
    assert f"{exp['bounded']} calls" in next(line for line in printed(cli).splitlines() if "looser bound" in line)


def test_a_defect_excuses_only_the_wrong_value_that_it_foretells(cli):
    apis = ["Tensor.amax", "Tensor.any"]
    assert failing(run(cli, "unlike-upstream", apis, "--known-defects", status=1)) == apis


def test_a_recording_of_a_port_is_not_excused_either(cli):
    target = ["--python", sys.executable, "--module", "in_progress"]
    cli("record", *target, "--api", "Tensor.exp", "--out", "port.zst", FLAWS="like-upstream")
    cli("run", "--recording", "port.zst", status=1)
    cli("run", "--recording", "port.zst", "--known-defects")


@pytest.fixture(scope="module")
def known(tmp_path_factory):
    cli = Cli(tmp_path_factory.mktemp("accepting"))
    run(cli, "small", SMALL, *EXPECT, "--update-expect")
    assert set(statuses(run(cli, "small", SMALL, *EXPECT, "--strict-expect")).values()) == {"expected-failure"}
    return (cli.folder / "known.yaml").read_text()


@pytest.fixture
def accepted(cli, known):
    (cli.folder / "known.yaml").write_text(known)
    return cli


@pytest.mark.parametrize(
    ("flaw", "api"),
    [
        ("zeros", "Tensor.__getitem__"),
        ("42", "Tensor.__mod__"),
        ("raises", "Tensor.astype"),
        ("first-index", "Tensor.argmax"),
        ("larger", "Tensor.atan"),
        ("crashes", "Tensor.atan"),
    ],
)
def test_an_accepted_failure_cannot_grow(accepted, flaw, api):
    assert failing(run(accepted, f"small {flaw}", [api], *EXPECT, status=1)) == [api]


def test_fewer_cases_are_held_alike_and_a_grown_one_replays(accepted):
    run(accepted, "small", ["Tensor.atan"], *EXPECT, "--cases", 60)
    report = run(accepted, "small raises", ["Tensor.astype"], *EXPECT, status=1)
    worse = next(failure for failure in failures(report) if "worse" in failure)
    assert worse["worse"] == "it passed when the failures were accepted"
    run(accepted, "small raises", ["Tensor.astype"], *EXPECT, "--case", worse["case"], status=1)


def test_another_seed_keeps_what_was_accepted_and_still_sees_growth(accepted):
    apis = ["Tensor.__getitem__", "Tensor.argmax", "Tensor.astype", "Tensor.atan"]
    assert "unexpected-pass" not in statuses(run(accepted, "small", apis, *EXPECT, "--seed", 1)).values()
    grown = run(accepted, "small zeros raises", apis, *EXPECT, "--seed", 1, status=1)
    assert failing(grown) == ["Tensor.__getitem__", "Tensor.astype"]


def test_updating_tightens_a_file_that_has_only_entries(cli):
    (cli.folder / "known.yaml").write_text("format: 1\nexpect:\n- {api: Tensor.__mod__, reason: Ours.}\n")
    run(cli, "small 42", ["Tensor.__mod__"], *EXPECT)
    run(cli, "small", ["Tensor.__mod__"], *EXPECT, "--update-expect")
    run(cli, "small 42", ["Tensor.__mod__"], *EXPECT, status=1)


def test_a_run_that_cannot_set_up_its_calls_is_no_pass(cli):
    apis = ["Tensor.abs", "Tensor.neg"]
    run(cli, "only-int8", apis, *EXPECT, "--update-expect")
    assert set(statuses(run(cli, "only-int8", apis, *EXPECT, status=2)).values()) == {"skipped"}
    assert "The run proves little" in printed(cli, status=2)
    report = run(cli, "only-int8", apis, "--dtype", "int8")
    assert [(api["status"], api["cases"]) for api in report["apis"]] == [("pass", 200)] * 2


def test_set_up_that_starts_to_fail_is_growth_too(cli):
    (cli.folder / "known.yaml").write_text("expect:\n- {api: Tensor.__init__, reason: Some dtypes.}\n")
    run(cli, "", ["Tensor.abs"], *EXPECT, "--update-expect")
    report = run(cli, "only-int8", ["Tensor.abs"], *EXPECT, status=1)
    assert "now Tensor.__init__ fails" in failures(report)[0]["worse"]


def test_a_glob_is_stale_only_if_none_of_its_apis_needs_it(cli):
    (cli.folder / "known.yaml").write_text("expect:\n- {api: 'Tensor.a[cm]*', reason: Not ported.}\n")
    options = [*EXPECT, "--strict-expect", "--cases", 30, "--junit", "r.xml"]
    report = run(cli, "missing", ["Tensor.a[cm]*"], *options)
    assert list(statuses(report).values()) == ["expected-failure", "pass", "pass", "expected-failure", "pass"]
    tests = ElementTree.parse(cli.folder / "r.xml").iter("testcase")
    assert [test.get("name") for test in tests if test.find("skipped") is not None] == ["Tensor.acos", "Tensor.amin"]
    run(cli, "missing", ["Tensor.acosh"], *options)
    assert set(statuses(run(cli, "", ["Tensor.a[cm]*"], *options, status=1)).values()) == {"unexpected-pass"}


def test_a_missing_api_fails_even_where_the_release_only_refuses(cli):
    [failure] = failures(run(cli, "missing", ["Tensor.fill_"], status=1))[:1]
    assert failure["cause"] == "missing"


def test_a_sorted_list_subscript_is_caught_at_the_default_seed(cli):
    assert failing(run(cli, "sorts", ["Tensor.__getitem__"], status=1)) == ["Tensor.__getitem__"]


def test_evidence_is_per_api_and_mode(cli):
    graph = ["--mode", "graph", "--cases", 5, "--junit", "r.xml", "--html", "r.html"]
    report = run(cli, "", ["ops.sin"], *graph, "--release", "2.8")
    assert (report["evidence"], report["apis"][0]["evidence"]) == ("source", "source")
    [api] = run(cli, "", ["ops.sin"], *graph)["apis"]
    assert (api["evidence"], api["measured_on"]) == ("observed", "2.7.0")
    assert all("observed on 2.7.0" in (cli.folder / name).read_text() for name in ("r.xml", "r.html"))


def test_a_scope_leaves_out_what_is_not_ported_and_says_so(cli):
    apis = ["Tensor.abs", "Tensor.acos", "Tensor.asin", "Tensor.atan", "Tensor.neg"]
    flags = ["--implemented-only", "--exclude", "*.atan", "--valid-only", "--dtype", "float32", "--dtype", "float16"]
    report = run(cli, "missing small", apis, *flags)
    assert list(statuses(report).values()) == ["pass", "skipped", "skipped", "pass"]
    assert all(api["returned"] == api["cases"] for api in report["apis"])
    assert {dtype for api in report["apis"] for dtype in api["dtypes"]} == {"float16", "float32"}
    assert "2 of 4 APIs ported, 2 pass" in printed(cli)
    text = "exclude: '*.atan'\ndtype: [float32, float16]\nvalid_only: true\nimplemented_only: true\n"
    (cli.folder / "scope.yaml").write_text(text)
    assert run(cli, "missing small", apis, "--scope", "scope.yaml") == report


def test_a_failure_shows_the_ports_own_traceback(cli):
    [failure, *_] = failures(run(cli, "raises", ["Tensor.astype"], status=1))
    assert "in_progress.py" in failure["traceback"]
    assert "raise error" in printed(cli, status=1)


def test_a_trace_is_a_scope(cli):
    script = "import mindspore as ms\nx = ms.Tensor([1.5], ms.float16)\nx.atan().neg()\n"
    (cli.folder / "model.py").write_text(script)
    cli("trace", "--release", "2.7", "--out", "model.trace", "model.py")
    report = run(cli, "small", [], "--scope", "model.trace", "--exclude", "*.__init__", "--cases", 20, status=1)
    assert statuses(report) == {"Tensor.atan": "fail", "Tensor.neg": "pass"}
    assert {dtype for api in report["apis"] for dtype in api["dtypes"]} <= {"float16", "other"}
