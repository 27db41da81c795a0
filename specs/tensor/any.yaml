api: Tensor.any
about: Whether some element along some axes is true.
overloads: {by-axis: {mirrors: ops.any, dtypes: bool}}
changes:
- {release: 2.3, summary: "Every dtype now works, not only bool.", source: common/tensor.py, dtypes: all}
- release: 2.5
  summary: The method also takes `dim` and `keepdim`, in an overload that is deprecated from the start.
  source: api_def/any.yaml
  rows: [2.5/tensor-any]
  binder: parser
  add: {by-dim: {like: by-axis, signature: "(dim: ints | tensor = None, keepdim: bool = False)", agrees_with: by-axis}}
  update: {by-axis: {binder: parser}}
  deprecate: [by-dim]
- release: 2.7
  summary: "`dim` must now be one int, `keepdim` needs it, and the deprecated names are now `axis` and `keep_dims`."
  source: r2.7.rc1 mindspore/ops/api_def/any.yaml
  add:
    whole: {like: by-axis, signature: "()", agrees_with: by-axis}
    one-dim: {like: by-axis, signature: "(dim: int, keepdim: bool = False)", agrees_with: by-axis}
  remove: [by-dim]
  deprecate: [by-axis]
examples:
- Tensor([0, 1], ms.uint8).any()
- Tensor([True, False]).any(dim=(0,))
