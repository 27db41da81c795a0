api: mint.scatter_add
accuracy: 1 ulp + sum
changes:
  - release: "2.3.0"
    summary: The function exists, with no CPU kernel.
    source: v2.3.0 mindspore/python/mindspore/mint/__init__.py
    add:
      elements:
        signature: "(input: tensor, dim: int, index: tensor, src: tensor)"
        binder: operator
        kernel: scatter
        with: {reduce: "'add'", extent: at_least}
        promote: same
        dtypes: none
        no_kernel: bool + real - uint16 - uint32 - uint64
        requires: {index: int32 + int64}
  - release: "2.6.0"
    summary: uint16, uint32 and uint64 pass the dtype check, and then find no CPU kernel.
    source: v2.6.0 mindspore/ops/infer/ops_func_impl/scatter_add_ext.cc
    update:
      elements: {no_kernel: bool + real}
examples:
  - "mint.scatter_add(Tensor([1, 2, 3], ms.float32), 0, Tensor([0, 0]), Tensor([8.0, 9.0]))"
