api: Tensor.all
overloads:
  by-axis:
    like: ops.all
    signature: "(axis: ints | tensor = None, keep_dims: bool = False)"
    binder: operator
    dtypes: bool
changes:
  - release: "2.2.0"
    summary: Every dtype now works, not only bool.
    source: v2.2.0 mindspore/python/mindspore/common/tensor.py
    update:
      by-axis: {dtypes: all}
  - release: "2.5.0"
    summary: The method also takes `dim` and `keepdim`, in an overload that is deprecated from the start.
    source: v2.5.0 mindspore/ops/api_def/all.yaml
    rows: [2.5/tensor-all]
    binder: parser
    add:
      by-dim: {like: by-axis, signature: "(dim: ints | tensor = None, keepdim: bool = False)", agrees_with: by-axis}
    update:
      by-axis: {binder: parser}
    deprecate: [by-dim]
examples:
  - "Tensor([[1, 5], [4, 2]], ms.int32).all()"
  - "Tensor([True, False]).all(dim=0)"
