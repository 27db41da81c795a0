api: Tensor.median
about: The middle element along an axis or overall, in some forms with its position.
accuracy: equal
gradient: true
overloads: {by-axis: {mirrors: ops.median, with: {axis_rule: strict}}}
changes:
- release: 2.5
  summary: >-
    The method also takes `dim` and `keepdim`, and tensors of rank 0. With no argument it still returns (values,
    indices) along the last axis on the CPU.
  source: api_def/median.yaml
  rows: [2.5/tensor-median]
  binder: parser
  add:
    whole: {like: ops.median, signature: "()", with: {axes: -1}, agrees_with: by-axis}
    by-dim: {like: ops.median, signature: "(dim: int = -1, keepdim: bool = False)", agrees_with: by-axis}
  update: {by-axis: {with: {axis_rule: distinct}}}
  deprecate: [by-axis]
- release: 2.5
  when: graph
  summary: The CPU has no kernel for the `dim` form, which graph mode does not hand to Python.
  source: api_def/median.yaml
  update: {by-dim: {dtypes: none, no_kernel: bool + real}}
- release: 2.5
  when: ascend
  summary: On Ascend a call with no argument now returns one value, the median of all elements.
  source: infer/median_ext.cc
  update: {whole: {op: median, with: {axes: None}}}
- release: 2.8
  summary: The parser takes a tensor for the axis, but the Python function behind it does not.
  update:
    by-dim: {callback: "(dim: int | np.int = -1, keepdim: bool = False)"}
    by-axis: {callback: "(axis: int | np.int = -1, keepdims: bool = False)"}
examples:
- Tensor([1.0, 2.0]).median(Tensor(0))
- Tensor([[1, 5], [4, 2]], ms.float32).median()
- Tensor([1.0, 5.0, 3.0, 4.0]).median(dim=0)
