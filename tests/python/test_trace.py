"""`trace` and `replay`: on the reference for what every build shares, and on a real 2.7.0 for layers and operators."""

import json
import signal
import subprocess
import sys
import textwrap

import pytest

PRELUDE = "import os, sys, threading, numpy as np, mindspore as ms; from mindspore import Tensor, ops\n"


def write(cli, source, name="program.py"):
    """The source starts on line 2."""
    (cli.folder / name).write_text(PRELUDE + textwrap.dedent(source).lstrip("\n"), encoding="utf-8")


def trace(cli, source, *args, on=("--release", "2.4"), options=(), status=0):
    write(cli, source)
    return cli("trace", *on, "--out", "t.trace", *options, "program.py", *args, status=status)


def replay(cli, *target, status=0, **environment):
    return json.loads(cli("replay", "t.trace", "--format", "json", *target, status=status, **environment).stdout)


def found(report):
    return [(finding["line"], finding["api"], finding["kind"]) for finding in report["findings"]]


def unjudged(report):
    return {entry["api"]: entry["reason"] for entry in report["unjudged"]}


def test_the_program_has_its_own_arguments_environment_output_and_status(cli):
    source = """
    print(sys.argv, __name__, os.environ["PYTHONPATH"], "SPORECHECK_TRACE" in os.environ, Tensor([1, 2]).sum())
    sys.exit(7)
    """
    done = trace(cli, source, "--out", "-m", "é", status=7)
    assert done.stdout == f"['program.py', '--out', '-m', 'é'] __main__ {cli.environment['PYTHONPATH']} False 3\n"


def test_findings_name_the_line_and_the_change_and_do_not_cascade(cli):
    source = """
    x = Tensor([[1, 5], [4, 2]], ms.float32)
    for _ in range(50):
        y = x.max(1) * 2
    try:
        x.sum(dim=0)
    except TypeError:
        threading.Thread(target=lambda: x.min(0)).start()
    """
    trace(cli, source)
    for target in (("--release", "2.7"), ("--python", sys.executable, "--module", "faithful")):
        report = replay(cli, *target, status=1)
        assert found(report) == [(4, "Tensor.max", "silent"), (6, "Tensor.sum", "added"), (8, "Tensor.min", "silent")]
        first = report["findings"][0]
        assert (first["path"], first["count"], first["change"]["release"]) == ("program.py", 50, "2.5.0")
        assert (report["traced"], report["calls"]) == (102, 8)
    assert found(replay(cli, "--release", "2.4")) == []


def test_a_port_is_held_to_large_tensors_changed_arguments_and_rounding(cli):
    port = """
    from base import ms, replace, rewritten
    replace("Tensor.sin")(lambda right, x: rewritten(right(x), lambda y: np.nextafter(y, 9, dtype=y.dtype)))
    replace("Tensor.cos")(lambda right, x: rewritten(right(x), lambda y: y * 1.00001))
    replace("Tensor.abs")(lambda right, x: (right(x), x.__setitem__((0, 0), 7))[0])
    replace("Tensor.tan")(lambda right, x: os.abort())
    __getattr__ = lambda name: getattr(ms, name)
    """
    (cli.folder / "port.py").write_text("import os, numpy as np" + textwrap.dedent(port))
    source = """
    x = Tensor(np.linspace(0.1, 1, 6000, dtype=np.float32).reshape(60, 100))
    x.sin(), x.astype(ms.bfloat16)[1:]
    x.cos()
    x.abs()
    x.tan()
    x[0] = 1
    """
    trace(cli, source, on=("--release", "2.7"))
    report = replay(cli, "--python", sys.executable, "--module", "port", status=1)
    assert found(report) == [(4, "Tensor.cos", "silent"), (5, "Tensor.abs", "silent"), (6, "Tensor.tan", "breaks")]
    assert report["findings"][1]["summary"] == "leaves the tensor itself different"


def test_a_loop_does_not_grow_the_trace_and_a_budget_holds(cli):
    source = """
    for step in range(int(sys.argv[1])):
        (Tensor(np.random.rand(100, 100)) * (step / 9))[step % 100].sum()
    """
    sizes = []
    for steps, options in ((20, ()), (200, ()), (200, ("--max-size", "100KB"))):
        trace(cli, source, steps, options=options)
        sizes.append((cli.folder / "t.trace").stat().st_size)
    assert sizes[0] == sizes[1] > 100_000 >= sizes[2]
    report = replay(cli, "--release", "2.4")
    assert (report["traced"], unjudged(report)["Tensor.__mul__"]) == (600, "the trace was at its size budget")


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL, signal.SIGSEGV])
def test_a_program_that_is_stopped_leaves_a_usable_trace(cli, how):
    write(cli, "while True: Tensor([[1.0, 2.0]]).max(1); print(flush=True)")
    command = [*cli.command, "trace", "--release", "2.4", "--out", "t.trace", "program.py"]
    with subprocess.Popen(command, cwd=cli.folder, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as program:
        program.stdout.readline()
        program.send_signal(how)
        assert b"sporecheck_tracer" not in program.communicate()[1]
    report = replay(cli, "--release", "2.7", status=1)
    assert (program.returncode, found(report)) == (-how, [(2, "Tensor.max", "silent")])
    assert ("killed" in "".join(report["remarks"])) == (how != signal.SIGINT)


def test_pytest_runs_under_the_tracer(cli):
    write(cli, "def test_max():\n    assert Tensor([[1, 2]]).max(1).shape == (2,)", "test_mine.py")
    done = cli("trace", "--release", "2.4", "--out", "t.trace", "-m", "pytest", "-q", "test_mine.py", status=1)
    assert "1 failed" in done.stdout
    assert found(replay(cli, "--release", "2.7", status=1)) == [(3, "Tensor.max", "silent")]


def test_the_interpreters_own_sitecustomize_runs_and_a_fork_is_noted(cli):
    (cli.folder / "sitecustomize.py").write_text("MINE = 1")
    cli.environment["PYTHONPATH"] = str(cli.folder)
    source = """
    assert sys.modules["sitecustomize"].MINE
    if os.fork() == 0:
        Tensor([1]).sum()
        sys.exit()
    os.wait(), Tensor([1]).sum()
    """
    trace(cli, source)
    report = replay(cli, "--release", "2.4")
    assert report["traced"] == 1 and "child processes" in report["remarks"][0]


def test_a_trace_settles_what_scan_finds_possible(cli):
    source = """
    def step(x, counts, weights):
        best = x.max(1)
        total = counts.sum()
        scale = weights.sum()
        if best is None:
            x.min(1)
    step(*{0: [Tensor([[1.0, 2.0]]), Tensor([1], ms.int32), Tensor([1.0])]}[int(sys.argv[1])])
    """
    trace(cli, source, 0, on=("--release", "2.2"))

    def scan(*options, status):
        words = "scan", "program.py", "--from", "2.2", "--to", "2.7", "--format", "json", "--unlikely", *options
        return {it["line"]: it["confidence"] for it in json.loads(cli(*words, status=status).stdout)["findings"]}

    assert scan(status=0) == dict.fromkeys([3, 4, 5, 7], "possible")
    assert scan("--trace", "t.trace", status=1) == {3: "certain", 4: "certain", 7: "possible"}
    cli("scan", "program.py", "--from", "2.2", "--to", "2.7", "--trace", "t.trace", "--write-baseline", "b.json")
    assert scan("--trace", "t.trace", "--baseline", "b.json", status=0) == {7: "possible"}
    write(cli, source.replace("weights.sum()", "counts.sum()"))
    assert scan("--trace", "t.trace", status=1)[5] == "possible"


def test_bad_usage_costs_no_file(cli):
    write(cli, "")
    for words, cause in [
        (("--python", sys.executable, "--out", "program.py", "program.py"), "is not a trace"),
        (("--python", sys.executable, "--out", "t.trace", "missing.py"), "cannot find the script"),
        (("--python", "true", "--out", "t.trace", "program.py"), "did not load the tracer"),
    ]:
        assert cause in cli("trace", *words, status=2).stderr
    assert [path.name for path in cli.folder.iterdir()] == ["program.py"]


LAYERS = """
from mindspore import nn
ms.set_context(mode=ms.GRAPH_MODE if sys.argv[1:] else ms.PYNATIVE_MODE); ms.set_seed(1)
class Doubled(nn.Dense):
    def construct(self, x):
        return super().construct(x) * 2
net = nn.SequentialCell(nn.Dense(2, 3), nn.BatchNorm1d(3), nn.Dropout(p=0.5), Doubled(3, 3)).set_train()
optimizer, x = nn.Momentum(net.trainable_params(), 0.1, 0.9), Tensor([[1.0, 5.0], [4.0, 2.0]])
gradient = ms.value_and_grad(lambda x: net(x).square().mean(), None, optimizer.parameters)
for _ in range(5):
    loss, gradients = gradient(x)
    optimizer(gradients)
print(loss, ops.randn(2), (ms.jit if sys.argv[1:] else lambda f: f)(lambda: ops.ReduceSum(keep_dims=True)(x, 1))())
ops.assign_add(ms.Parameter(x.copy(), name="p"), x)
altered = nn.LeakyReLU(0.1); altered.alpha = 0.5; altered(-x)
nn.Dense(2, 2).to_float(ms.float16)(x), ops.Print()(x)
try:
    ops.gather_elements(x[0], 0, Tensor([5])).asnumpy()
except RuntimeError:
    print("refused")
attention = nn.MultiheadAttention(2, 1)
for _ in range(2):
    attention(x, x, x)
"""


def test_layers_and_operators_of_a_real_build(cli):
    python = cli("install", "2.7").stdout.strip()
    traced = trace(cli, LAYERS, "compiled", on=("--python", python))
    plain = subprocess.run([python, "program.py"], cwd=cli.folder, capture_output=True, text=True, check=True)
    assert traced.stdout == plain.stdout and "refused" in plain.stdout

    report = replay(cli, "--python", python, "--jobs", 1)
    assert (found(report), report["random"]) == ([], 4)
    assert sorted(unjudged(report)) == ["nn.Dense", "nn.LeakyReLU", "nn.Momentum", "ops.Print"]
    assert len([remark for remark in report["remarks"] if "eagerly" in remark]) == 2

    port = """
    import mindspore as ms
    dense, norm, total = ms.nn.Dense.construct, ms.nn.BatchNorm1d.__init__, ms.ops.ReduceSum.__init__
    ms.nn.Dense.construct = lambda self, x: dense(self, x) * 1.01
    ms.nn.BatchNorm1d.__init__ = lambda self, features: norm(self, features, momentum=0.5)
    ms.ops.ReduceSum.__init__ = lambda self: total(self)
    ms.ops.assign_add = lambda p, x: p + x
    __getattr__ = lambda name: getattr(ms, name)
    """
    (cli.folder / "port.py").write_text(textwrap.dedent(port))
    assert found(replay(cli, "--python", python, "--module", "port", "--jobs", 1, status=1)) == [
        (6, "nn.Dense", "silent"),
        (9, "nn.BatchNorm1d", "silent"),
        (9, "nn.Dense", "silent"),
        (13, "ops.ReduceSum", "breaks"),
        (14, "ops.assign_add", "silent"),
    ]


def test_the_drop_in_traces_layers_and_operators_in_a_compiled_cell(cli):
    source = """
import mindspore as ms
from mindspore.nn.layer import Dense
from mindspore.ops import operations as P

class Net(ms.nn.Cell):
    def __init__(self):
        super().__init__()
        self.dense, self.total = ms.nn.SequentialCell(Dense(2, 3)), P.ReduceSum()

    @ms.jit
    def construct(self, x):
        return self.total(self.dense(x).max(1))

Net()(ms.Tensor([[1.0, 2.0]]))
"""
    trace(cli, source)
    report = replay(cli, "--release", "2.7", status=1)
    assert (report["calls"], report["unjudged"], found(report)) == (3, [], [(13, "Tensor.max", "silent")])
