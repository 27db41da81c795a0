api: Tensor.all
about: Whether every element along some axes is true.
overloads: {by-axis: {mirrors: ops.all, dtypes: bool}}
changes:
- {release: 2.2, summary: "Every dtype now works, not only bool.", source: common/tensor.py, dtypes: all}
- release: 2.5
  summary: The method also takes `dim` and `keepdim`, in an overload that is deprecated from the start.
  source: api_def/all.yaml
  rows: [2.5/tensor-all]
  binder: parser
  add: {by-dim: {like: by-axis, signature: "(dim: ints | tensor = None, keepdim: bool = False)", agrees_with: by-axis}}
  update: {by-axis: {binder: parser}}
  deprecate: [by-dim]
examples:
- Tensor([[1, 5], [4, 2]], ms.int32).all()
- Tensor([True, False]).all(dim=0)
