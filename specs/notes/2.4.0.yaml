- subject: "recompute: the first pass"
  kind: recompute
  release: "2.4.0"
  summary: >-
    The first run of the block records no gradient information, which the replay alone supplies. Results should be the
    same.
  source: v2.4.0 mindspore/python/mindspore/common/recompute.py
  rows: [2.4/recompute-no-grad]

- subject: "recompute: keyword arguments"
  kind: recompute
  release: "2.4.0"
  summary: >-
    The replay passes keyword arguments by name, with their tensors detached. It used to append them to the positional
    ones.
  source: v2.4.0 mindspore/python/mindspore/common/recompute.py
  rows: [2.4/recompute-kwargs]

- subject: "recompute: the warning about inputs"
  kind: recompute
  release: "2.4.0"
  summary: A tensor passed by keyword now counts as a tensor input, so it draws no warning.
  source: v2.4.0 mindspore/python/mindspore/common/recompute.py
  rows: [2.4/recompute-kwargs-warning]

- subject: "recompute: mixed precision"
  kind: recompute
  release: "2.4.0"
  summary: >-
    The replay runs under the same automatic mixed precision as the first pass, and a method takes the precision setting
    of its cell.
  source: v2.4.0 mindspore/python/mindspore/common/recompute.py
  rows: [2.4/recompute-amp]

- subject: "recompute: parameter names"
  kind: recompute
  release: "2.4.0"
  summary: The cell that wraps a function leaves parameter names without a prefix, and has set_inputs called on it.
  source: v2.4.0 mindspore/python/mindspore/common/recompute.py
  rows: [2.4/recompute-wrap-cell]

- subject: RowTensor, COOTensor, CSRTensor
  kind: documentation
  release: "2.4.0"
  summary: Their docstrings recommend MS_PYNATIVE_CONFIG_STATIC_SHAPE=1 for eager mode.
  source: v2.4.0 mindspore/python/mindspore/common/sparse_tensor.py
  rows: [2.4/sparse-docs]

- subject: tensor, Tensor.strides, init_data, searchsorted, uniform
  kind: documentation
  release: "2.4.0"
  summary: Their docstrings were edited. That of searchsorted now says that CPU and GPU take no sorter.
  source: v2.4.0 mindspore/python/mindspore/common/tensor.py
  rows: [2.4/tensor-docs]

- subject: MS_TENSOR_API_ENABLE_MINT
  kind: python
  release: "2.4.0"
  summary: >-
    Set to 1, this variable makes twelve Tensor methods behave as their mint functions. Unset, it changes nothing, and
    2.5 no longer reads it. The specs of those methods hold what it does; --enable-mint selects that.
  source: v2.4.0 mindspore/python/mindspore/common/_tensor_overload.py
  rows: [2.4/tensor-mint-switch]

- id: backward-hook-gets-the-cell
  subject: nn.Cell.register_backward_hook
  kind: python
  release: "2.4.0"
  summary: The hook's first argument is the cell. It was a string with the cell's class and id.
  source: v2.4.0 mindspore/python/mindspore/nn/cell.py
  trigger:
    effect: silent
    calls: [nn.Cell.register_backward_hook]
    any_receiver: true
    if: the hook uses its first argument
  program: |
    seen = []
    def hook(cell, inputs, outputs):
        seen.append(type(cell).__name__)
    layer = nn.ReLU()
    layer.register_backward_hook(hook)
    ms.grad(layer)(Tensor([1.0])).asnumpy()
    seen

- id: context-exec-order
  subject: mindspore.set_context(exec_order=)
  kind: python
  release: "2.4.0"
  summary: The option that orders the operators of a graph is new.
  source: v2.4.0 mindspore/python/mindspore/context.py
  trigger: {effect: added, calls: [mindspore.set_context], passes: {exec_order: any}}
  program: |
    ms.set_context(exec_order="bfs")

- id: amp-level-auto
  subject: amp.auto_mixed_precision(amp_level=)
  kind: python
  release: "2.4.0"
  summary: The level `auto`, which picks a precision for each operator, is new.
  source: v2.4.0 mindspore/python/mindspore/train/amp.py
  trigger: {effect: added, calls: [amp.auto_mixed_precision], passes: {amp_level: "'auto'"}}
  program: |
    type(ms.amp.auto_mixed_precision(nn.Dense(1, 1), "auto")).__name__

- id: read-auto-tune-mode
  subject: mindspore.get_context("auto_tune_mode")
  kind: python
  release: "2.4.0"
  summary: The option can no longer be read. Setting it has done nothing since 2.1.
  source: v2.4.0 mindspore/ccsrc/pybind_api/utils/ms_context_py.cc
  trigger: {effect: breaks, calls: [mindspore.get_context], passes: {attr_key: "'auto_tune_mode'"}}
  program: |
    ms.get_context("auto_tune_mode")
