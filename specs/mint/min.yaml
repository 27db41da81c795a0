api: mint.min
accuracy: equal
gradient: true
changes:
  - release: "2.3.0"
    summary: The function exists.
    source: v2.3.0 mindspore/python/mindspore/ops/extend/array_func.py
    binder: operator
    add:
      whole: {like: mint.max/whole, with: {end: least}}
      by-dim: {like: mint.max/by-dim, with: {end: least}}
  - release: "2.5.0"
    summary: "`dim` can no longer be None, and a second tensor gives the elementwise minimum."
    source: v2.5.0 mindspore/ops/api_def/min.yaml
    binder: parser
    add:
      elementwise: {like: ops.minimum, signature: "(input: tensor, other: tensor)"}
examples:
  - "mint.min(Tensor([[1, 5], [4, 2]], ms.float32), 1)"
