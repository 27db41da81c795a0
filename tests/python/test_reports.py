import json
from xml.etree import ElementTree

FORMATS = ["--junit", "r.xml", "--markdown", "r.md", "--html", "r.html"]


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
