import copy
import pickle

import numpy as np
import pytest
import sporecheck

ms = sporecheck.mindspore("2.7")
init = ms.common.initializer


def scale_class(module):
    class Scale(module.nn.Cell):
        def __init__(self, factor=2.0):
            super().__init__()
            self.factor = module.Parameter(module.Tensor([factor]))

        def construct(self, x):
            return x * self.factor

    return Scale


Scale = scale_class(ms)


def names(cell):
    return [parameter.name for parameter in cell.get_parameters()]


def test_a_parameter_is_named_by_the_path_to_it():
    net = ms.nn.Cell()
    net.stem, net.blocks = Scale(), ms.nn.SequentialCell(Scale(), ms.nn.CellList([Scale(), Scale()]))
    net.own = ms.Parameter(1.0, name="given", requires_grad=False)
    net.again = net.stem
    assert names(net) == ["given", "again.factor", "blocks.0.factor", "blocks.1.0.factor", "blocks.1.1.factor"]
    assert [path for path, _ in net.cells_and_names()] == [
        "",
        "stem",
        "blocks",
        *(f"blocks.{it}" for it in (0, 1, 1.0, 1.1)),
    ]
    assert [parameter.name for parameter in net.untrainable_params()] == ["given"]


def test_a_container_keeps_names_in_step_with_positions():
    net = ms.nn.Cell()
    net.layers = ms.nn.CellList([Scale(1.0), Scale(2.0)])
    net.layers.insert(1, Scale(3.0))
    net.layers.append(Scale(4.0))
    del net.layers[0]
    assert names(net) == ["layers.0.factor", "layers.1.factor", "layers.2.factor"]
    assert [layer.factor.item() for layer in net.layers] == [3, 2, 4]
    with pytest.raises(IndexError):
        net.layers[3]
    assert names(ms.nn.CellDict({"a": Scale(), "b": Scale()})) == ["a.factor", "b.factor"]


@pytest.mark.parametrize(("release", "expected"), [("2.0", ["factor"] * 2), ("2.7", ["a.factor", "b.factor"])])
def test_the_first_call_mends_names_that_clash(release, expected):
    module = sporecheck.mindspore(release)
    net = module.nn.Cell(auto_prefix=False)
    net.a, net.b, net.construct = scale_class(module)(), scale_class(module)(), lambda: None
    net()
    assert names(net) == expected


def test_flags_and_functions_reach_every_child():
    net, seen = ms.nn.SequentialCell(Scale(), ms.nn.SequentialCell(Scale())), []
    net.set_train().apply(lambda cell: seen.append((cell.cls_name, cell.training)))
    assert seen == [("Scale", True), ("Scale", True), ("SequentialCell", True), ("SequentialCell", True)]
    assert not net.set_train(False)[1][0].training


def test_hooks_change_inputs_and_outputs_until_they_are_removed():
    cell, x = Scale(), ms.Tensor([1.0])
    before = cell.register_forward_pre_hook(lambda cell, inputs: inputs[0] + 1)
    cell.register_forward_hook(lambda cell, inputs, output: -output)
    assert cell(x).item() == -4
    before.remove()
    assert cell(x).item() == -2


def test_to_float_casts_the_inputs_of_operators_inside_the_cell_alone():
    x = ms.Tensor([1.0])
    assert ms.nn.SequentialCell(Scale()).to_float(ms.float16)(x).dtype == ms.float16
    assert (x * x).dtype == ms.float32


@pytest.mark.parametrize(
    ("release", "text"), [("2.5", "CellList<\n  (0): Scale<>\n  >"), ("2.6", "CellList(\n  (0): Scale()\n)")]
)
def test_a_cell_prints_as_its_release_has_it(release, text):
    module = sporecheck.mindspore(release)
    assert repr(module.nn.CellList([scale_class(module)()])) == text


def test_what_set_data_refuses_depends_on_the_release():
    def set_data(release, data):
        module = sporecheck.mindspore(release)
        return module.Parameter(np.zeros(1, np.float32)).set_data(module.Tensor(data))

    assert set_data("2.5", np.ones(2, np.float16)).tolist() == [1, 1]
    assert set_data("2.7", np.ones(1)).dtype == ms.float32
    with pytest.raises(ValueError, match="shape"):
        set_data("2.4", np.ones(2, np.float32))
    with pytest.raises(TypeError, match="wider"):
        set_data("2.6", np.ones(1))


def test_a_release_has_only_its_own_members_and_parameters():
    old = sporecheck.mindspore("2.0")
    assert not hasattr(old.nn, "CellDict")
    with pytest.raises(TypeError, match="only sigma"):
        old.common.initializer.TruncatedNormal(0.1, mean=1.0)
    with pytest.raises(NotImplementedError, match=r"nn\.Cell\.register_backward_hook"):
        Scale().register_backward_hook(print)


def test_the_state_has_parameters_and_persistent_buffers():
    net = ms.nn.SequentialCell(Scale())
    net[0].register_buffer("count", ms.Tensor(0))
    net[0].register_buffer("cache", ms.Tensor(0), persistent=False)
    assert (list(net.state_dict()), list(dict(net.named_buffers()))) == (
        ["0.factor", "0.count"],
        ["0.count", "0.cache"],
    )
    assert net.load_state_dict({"0.count": ms.Tensor(4.0), "x": None}, strict=False) == (["0.factor"], ["x"])
    assert (net[0].count.dtype, net[0].count.item()) == (ms.int64, 4)
    with pytest.raises(RuntimeError, match="missing_keys"):
        net.load_state_dict({})
    assert not hasattr(sporecheck.mindspore("2.4").nn.Cell(), "state_dict")


def test_a_copy_has_parameters_of_its_own():
    net = ms.nn.SequentialCell(Scale())
    net[0].act = ms.ops.abs
    twin = copy.deepcopy(net)
    twin[0].factor = ms.Tensor([5.0])
    assert (net[0].factor.item(), twin[0].factor.item(), names(twin)) == (2, 5, ["0.factor"])
    restored = pickle.loads(pickle.dumps(net[0].factor))
    assert (type(restored), restored.name, restored.item()) == (ms.Parameter, "0.factor", 2)


@pytest.mark.parametrize(
    ("initializer", "sigma"),
    [
        ("normal", 0.01),
        ("xavier_uniform", (2 / 1350) ** 0.5),
        (init.HeNormal(mode="fan_out", nonlinearity="relu"), (2 / 900) ** 0.5),
        (init.HeUniform(negative_slope=1), (1 / 450) ** 0.5),
        (init.TruncatedNormal(2.0), 1.079),
        (init.VarianceScaling(3.0), (3 / 450) ** 0.5),
        (init.Orthogonal(), (1 / 450) ** 0.5),
    ],
)
def test_an_initializer_has_its_spread_and_follows_the_seed(initializer, sigma):
    def draw():
        ms.set_seed(1)
        return init.initializer(initializer, (100, 50, 3, 3)).asnumpy()

    assert draw().std() == pytest.approx(sigma, rel=0.02)
    assert (draw() == draw()).all()


def test_a_tensor_takes_an_initializer():
    x = ms.Tensor(shape=(2, 1, 3), dtype=ms.int32, init=init.Dirac(groups=2))
    assert x.has_init and not x.init_data().has_init
    assert (x.dtype, x.tolist()) == (ms.int32, [[[0, 1, 0]], [[0, 1, 0]]])
    with pytest.raises(ValueError, match="shape and a dtype"):
        ms.Tensor(shape=(2,), init=init.One())
    with pytest.raises(MemoryError):
        init.initializer("ones", (10**6, 10**6))


def test_jit_and_graph_mode_switch_the_calls_inside_to_the_graph_profile():
    module = sporecheck.mindspore("2.5")
    x = module.Tensor([[1, 5], [4, 2]], module.float32)

    def gives_indices():
        return isinstance(x.max(1), tuple)

    cell = module.nn.Cell()
    cell.construct = gives_indices
    assert not module.jit(gives_indices)() and not module.jit(compile_once=True)(gives_indices)()
    assert gives_indices() and cell()
    module.set_context(mode=module.GRAPH_MODE)
    try:
        assert gives_indices() and not cell()
    finally:
        module.set_context(mode=module.PYNATIVE_MODE)


def test_a_checkpoint_keeps_every_kind_of_entry(tmp_path):
    path = str(tmp_path / "net.ckpt")
    extras = {"epoch": 3, "note": "é", "half": ms.Tensor([[1.5]], ms.bfloat16), "flag": ms.Tensor([True])}
    ms.save_checkpoint(ms.nn.SequentialCell(Scale(7.0)), path, append_dict=extras, crc_check=True)
    net = ms.nn.SequentialCell(Scale())
    loaded = ms.load_checkpoint(path, net, crc_check=True)
    assert (net[0].factor.item(), loaded["epoch"].tolist(), loaded["note"]) == (7, 3, "é")
    assert (loaded["half"].dtype, loaded["half"].tolist(), loaded["flag"].tolist()) == (ms.bfloat16, [[1.5]], [True])
    assert list(ms.load_checkpoint(path, choice_func=lambda name: name == "note")) == ["note"]


@pytest.mark.parametrize(
    "damage", [lambda data: data[:-1], lambda data: b"", lambda data: data.replace(b"\x08\x01", b"\x08\x09")]
)
def test_a_damaged_checkpoint_is_refused(tmp_path, damage):
    path = tmp_path / "net.ckpt"
    ms.save_checkpoint(Scale(), str(path))
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(ValueError, match=r"net\.ckpt"):
        ms.load_checkpoint(str(path))


def test_loading_finds_a_prefix_and_converts_unless_it_is_strict():
    net, stored = Scale(), {"backbone.factor": ms.Parameter(np.full(1, 3, np.float16))}
    assert ms.load_param_into_net(net, stored, strict_load=True) == (["factor"], ["backbone.factor"])
    assert ms.load_param_into_net(net, stored)[0] == []
    assert (net.factor.dtype, net.factor.item()) == (ms.float32, 3)
    with pytest.raises(RuntimeError, match="shape"):
        ms.load_param_into_net(net, {"factor": ms.Parameter(np.ones(2, np.float32))})


def test_a_subclass_of_layer_norm_finds_the_operator_inside_it():
    layer, x = ms.nn.LayerNorm((2,), epsilon=3.0), ms.Tensor([[1.0, 3.0]])
    assert layer.layer_norm(x, layer.gamma, layer.beta)[0].tolist() == layer(x).tolist() == [[-0.5, 0.5]]


def test_a_subclass_of_a_convolution_finds_the_operator_inside_it():
    layer, x = ms.nn.Conv2d(1, 1, 2, 2, "pad", 1, weight_init="ones"), ms.ops.ones((1, 1, 3, 3))
    assert layer.conv2d(x, layer.weight).tolist() == layer(x).tolist() == [[[[1, 2], [2, 4]]]]
