- subject: Tensor methods
  kind: python
  release: "2.5.0"
  summary: >-
    Many methods are now sets of typed overloads, matched in C++, and a call that fits none raises TypeError.
    ops/tensor_method.py holds the Python fallbacks, of which many are never called, so its signatures are not the
    methods' own.
  source: v2.5.0 mindspore/ops/api_def
  rows: [2.5/tensor-overload-dispatch]

- subject: all_gather_matmul, matmul_reduce_scatter
  kind: python
  release: "2.5.0"
  summary: >-
    These fuse a collective with a matrix product on Ascend and raise NotImplementedError elsewhere. They are functions,
    although their fallbacks sit among those of Tensor methods.
  source: v2.5.0 mindspore/python/mindspore/ops/tensor_method.py
  rows: [2.5/ops-fused-comm-matmul]

- subject: Tensor.atan2, fmod, frac, mm, unbind, view_as
  kind: refactor
  release: "2.5.0"
  summary: Each became a set of overloads that takes the arguments it took, and on the CPU computes as it did.
  source: v2.5.0 mindspore/ops/api_def
  rows: [2.5/tensor-atan2, 2.5/tensor-fmod, 2.5/tensor-frac, 2.5/tensor-mm, 2.5/tensor-unbind, 2.5/tensor-view_as]

- subject: Tensor.isinf, tanh
  kind: refactor
  release: "2.5.0"
  summary: >-
    Both now run in C++ with the same results. The Python fallbacks that their definitions name are wrong, but no device
    is routed to them.
  source: v2.5.0 mindspore/ops/api_def
  rows: [2.5/tensor-isinf, 2.5/tensor-tanh]

- id: context-enable-dump
  subject: mindspore.set_context(enable_dump=)
  kind: python
  release: "2.5.0"
  summary: The option, which was ignored with a warning, is refused.
  source: v2.5.0 mindspore/python/mindspore/context.py
  trigger: {effect: breaks, calls: [mindspore.set_context], passes: {enable_dump: any}}
  program: |
    ms.set_context(enable_dump=True)

- id: context-save-dump-path
  subject: mindspore.set_context(save_dump_path=)
  kind: python
  release: "2.5.0"
  summary: The option, which was ignored with a warning, is refused.
  source: v2.5.0 mindspore/python/mindspore/context.py
  trigger: {effect: breaks, calls: [mindspore.set_context], passes: {save_dump_path: any}}
  program: |
    ms.set_context(save_dump_path="dump")

- id: set-data-takes-any-shape
  subject: Parameter.set_data (shape)
  kind: python
  release: "2.5.0"
  summary: >-
    Data of another shape is taken, and the parameter gets that shape. It raised ValueError, which used to catch a wrong
    checkpoint.
  source: v2.5.0 mindspore/python/mindspore/common/parameter.py
  trigger: {effect: added, calls: [mindspore.Parameter.set_data], if: the data has another shape, rare: true}
  program: |
    weight = ms.Parameter(Tensor([1.0]))
    weight.set_data(Tensor([1.0, 2.0]))
    weight.shape

- id: save-in-a-thread
  subject: mindspore.save_checkpoint(async_save=)
  kind: python
  release: "2.5.0"
  summary: The option also takes "thread" and "process". It took only a bool.
  source: v2.5.0 mindspore/python/mindspore/train/serialization.py
  trigger: {effect: added, calls: [mindspore.save_checkpoint], passes: {async_save: str}}
  program: |
    ms.save_checkpoint(nn.Dense(1, 1), "a.ckpt", async_save="thread")

# Tried: the method is the same `Load` at every tag, so the change lies in the runtime below it.
- id: value-is-a-snapshot
  subject: Parameter.value
  kind: python
  release: "2.5.0"
  after: "2.0.0"
  summary: The result keeps the values that the parameter had. It followed later updates.
  trigger: {effect: silent, calls: [mindspore.Parameter.value], if: the parameter is updated while the result is in use}
  program: |
    weight = ms.Parameter(Tensor([1.0]))
    before = weight.value()
    ops.assign(weight, Tensor([2.0]))
    before.asnumpy().tolist()

# Tried: the eager gradient code gains cases for dicts at v2.2.0 and more at v2.3.0, and either could be this one.
- id: gradient-of-a-dict
  subject: mindspore.grad (dict results)
  kind: python
  release: "2.5.0"
  after: "2.0.0"
  summary: The tensors in a dict that the function returns count towards the gradient. They gave zeros.
  trigger:
    effect: silent
    calls: [mindspore.grad, mindspore.value_and_grad]
    if: the function returns a dict
    rare: true
  program: |
    ms.grad(lambda x: {"a": x * 2})(Tensor([1.0])).asnumpy().tolist()
