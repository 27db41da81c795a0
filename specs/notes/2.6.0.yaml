- id: copy-stays-frozen
  subject: copy.deepcopy of a Parameter or a Cell
  kind: python
  release: "2.6.0"
  summary: The copy of a frozen parameter is frozen. It required a gradient, and so was trained.
  source: v2.6.0 mindspore/python/mindspore/common/parameter.py
  trigger:
    effect: silent
    calls: [mindspore.Parameter.__deepcopy__, nn.Cell.__deepcopy__]
    if: a parameter has `requires_grad=False`
  program: |
    import copy
    copy.deepcopy(ms.Parameter(Tensor([1.0]), requires_grad=False)).requires_grad

- id: jit-ignores-old-options
  subject: mindspore.jit
  kind: python
  release: "2.6.0"
  summary: >-
    The options `mode`, `input_signature`, `hash_args`, `jit_config` and `compile_once` are ignored with a warning.
    `capture_mode`, `dynamic` and `jit_level` take over.
  source: v2.6.0 mindspore/python/mindspore/common/api.py
  trigger:
    effect: silent
    calls: [mindspore.jit]
    passes_any: [mode, input_signature, hash_args, jit_config, compile_once]
  program: |
    @ms.jit(input_signature=Tensor([1.0]))
    def same(x):
        return x
    try:
        result = same(Tensor([1.0, 2.0])).shape
    except ValueError:
        result = "refused"
    result

- id: rank-without-init
  subject: communication.get_rank, get_group_size
  kind: python
  release: "2.6.0"
  summary: >-
    Before `init()` they give 0 and 1. They raised RuntimeError, which some programs catch to tell that they run alone.
  source: v2.6.0 mindspore/python/mindspore/communication/management.py
  trigger:
    effect: added
    calls: [communication.get_rank, communication.get_group_size]
    if: "`init()` has not been called"
    rare: true
  program: |
    from mindspore.communication import get_group_size, get_rank
    get_rank(), get_group_size()
