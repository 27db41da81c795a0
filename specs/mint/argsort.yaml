api: mint.argsort
changes:
  - release: "2.5.0"
    summary: The function exists.
    source: v2.5.0 mindspore/python/mindspore/mint/__init__.py
    add:
      by-dim:
        signature: "(input: tensor, dim: int = -1, descending: bool = False)"
        binder: operator
        kernel: argsort
        dtypes: none
        no_kernel: bool + real
        errors: {dtype: RuntimeError, axis: RuntimeError}
  - release: "2.6.0"
    summary: The function takes `stable`.
    source: v2.6.0 mindspore/ops/op_def/yaml/argsort_op.yaml
    update:
      by-dim: {signature: "(input: tensor, dim: int = -1, descending: bool = False, stable: bool = False)"}
examples:
  - "mint.argsort(Tensor([[1, 5], [4, 2]], ms.float32), stable=True)"
