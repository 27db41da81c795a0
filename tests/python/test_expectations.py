import pytest
from conftest import failures, statuses

APIS = ["Tensor.atan", "Tensor.neg", "Tensor.sort"]
OWN = """\
# Owned by the port's team.
format: 1
expect:
  # Tracked elsewhere.
  - api: Tensor.neg  # the sign of zero
    dtype: float32
    reason: We compute 0 - x.
"""


def check(cli, text, module="faulty", *options, status=0):
    (cli.folder / "known.yaml").write_bytes(text.encode())
    return cli.run(module, APIS, "--expect", "known.yaml", *options, status=status)


def test_update_covers_todays_failures_and_keeps_what_the_user_wrote(cli):
    check(cli, OWN, "faulty", "--update-expect")
    text = (cli.folder / "known.yaml").read_text()
    assert text.startswith(OWN)
    assert "  - api: Tensor.atan\n" in text
    assert "    dtype: float32\n    cause: values\n    bound: {ulp: " in text
    assert set(statuses(check(cli, text)).values()) == {"expected-failure"}
    check(cli, text, "faulty", "--update-expect")
    assert (cli.folder / "known.yaml").read_text() == text
    check(cli, text, "faithful", "--update-expect")
    assert (cli.folder / "known.yaml").read_text().partition("accepted:")[0] == OWN


def test_an_expectation_that_no_longer_fails_is_reported(cli):
    assert statuses(check(cli, OWN, "faithful"))["Tensor.neg"] == "unexpected-pass"
    check(cli, OWN, "faithful", "--strict-expect", status=1)


@pytest.mark.parametrize(
    ("narrowing", "is_covered"),
    [
        ("dtype: float64", False),
        ("bound: {ulp: 4}", False),
        ("bound: {ulp: 20}", True),
        ("bound: {of_largest: 1.0e-7}", False),
        ("bound: {of_largest: 1.0e-5}", True),
        ("when: {rank: 1}", False),
        ("values: [{within: 0..}]", False),
        ("values: [{magnitude: 0..}]", True),
        ('builds: "2.8.0.."', False),
        ("cause: raises", False),
        ("gives: -1.6..1.6", True),
        ("gives: 0..", False),
        ("gives: ops.atan(x)\n  bound: {relative: 1.0e-5}", True),
        ("gives: result * 2\n  bound: {relative: 1.0e-5}", False),
    ],
)
def test_an_entry_covers_only_what_it_says(cli, narrowing, is_covered):
    report = check(cli, f"expect:\n- api: '*.atan'\n  reason: r\n  {narrowing}\n", status=1)
    assert (failures(report, "Tensor.atan") == []) == is_covered


def test_a_formula_that_cannot_be_read_is_named(cli):
    (cli.folder / "known.yaml").write_text("expect:\n- {api: Tensor.atan, reason: r, gives: x +}\n")
    assert "`x +` is no number, range, slot or formula" in cli("run", "--expect", "known.yaml", status=2).stderr


@pytest.mark.parametrize("save", [lambda t: "\ufeff" + t, lambda t: t.replace("\n", "\r\n"), str.rstrip])
def test_a_file_as_editors_save_it_means_the_same(cli, save):
    assert statuses(check(cli, save(OWN), "faulty", "--update-expect"))["Tensor.neg"] == "expected-failure"
    cli.run("faulty", APIS, "--expect", "known.yaml")


def test_an_empty_file_expects_nothing_and_can_be_filled(cli):
    assert set(statuses(check(cli, "", "faulty", "--update-expect")).values()) == {"fail"}
    cli.run("faulty", APIS, "--expect", "known.yaml")
