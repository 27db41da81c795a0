api: Tensor.min
accuracy: equal
gradient: true
overloads:
  by-axis: {like: Tensor.max/by-axis, with: {end: least}}
changes:
  - release: "2.4.0"
    when: mint
    summary: With the mint switch on, the method takes `dim` and `keepdim`, and with `dim` it also returns the indices.
    source: v2.4.0 mindspore/python/mindspore/common/_tensor_overload.py
    rows: [2.4/tensor-mint-min]
    add:
      whole: {like: mint.min/whole, signature: "(dim: None = None, keepdim: bool = False)"}
      by-dim: &by-dim {like: mint.min/by-dim, signature: "(dim: int, keepdim: bool = False)"}
    remove: [by-axis]
  - release: "2.5.0"
    summary: A positional axis now returns (values, indices), where it returned the values. `axis=` still does that.
    source: v2.5.0 mindspore/ops/api_def/min.yaml
    rows: [2.5/tensor-min]
    portable: "min(axis=axis, keepdims=keepdims, initial=initial, where=where, return_indices=return_indices)"
    binder: parser
    add:
      whole: {like: mint.min/whole, signature: "()", agrees_with: by-axis}
      by-dim: *by-dim
    deprecate: [by-axis]
  - release: "2.8.0"
    summary: The parser takes a tensor for the axis, but the Python function behind it does not.
    update:
      by-dim: {callback: "(dim: int | np.int, keepdim: bool = False)"}
examples:
  - "Tensor([1.0, 2.0]).min(Tensor(0))"
  - "Tensor([[1, 5], [4, 2]], ms.float32).min(1)"
  - "Tensor([[1, 5], [4, 2]], ms.float32).min(axis=1)"
