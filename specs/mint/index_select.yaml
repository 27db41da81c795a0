api: mint.index_select
changes:
  - release: "2.3.0"
    summary: The function exists, with no CPU kernel.
    source: v2.3.0 mindspore/python/mindspore/mint/__init__.py
    add:
      by-dim:
        signature: "(input: tensor, dim: int, index: tensor)"
        binder: operator
        kernel: gather
        no_kernel: all
        requires: {indices: int32 + int64}
        errors: {index: RuntimeError}
        refuses:
          - {when: {args: {indices: {rank: 2..}}}, fault: rank, why: the index must be a vector}
examples:
  - "mint.index_select(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), 1, Tensor([2, 0]))"
