api: Tensor.narrow
about: A run of consecutive slices along an axis.
gradient: true
overloads: {by-axis: {mirrors: ops.narrow}}
changes:
- release: 2.5
  summary: The parser matches `dim=`, but on the CPU it then reaches a function that knows only `axis`.
  source: api_def/narrow.yaml
  rows: [2.5/tensor-narrow]
  binder: parser
  add:
    by-dim:
      like: by-axis
      signature: &new "(dim: int, start: int | tensor, length: int)"
      callback: &callback "(axis: int | bool, start: int | np.int, length: int | np.int)"
  update: {by-axis: {signature: "(axis: int, start: int | tensor, length: int)", binder: parser, callback: *callback}}
  deprecate: [by-axis]
- release: 2.5
  when: graph
  summary: Compiled code has no CPU kernel for `dim=`.
  add: {by-dim: &native {signature: *new, op: narrow, with: {bounds: wrapping}, no_kernel: all}}
  update: {by-axis: {callback: none, refuses: []}}
- release: 2.5
  when: ascend
  summary: On Ascend `dim=` works, the start can count from the back, and the length can be 0.
  source: api_def/narrow.yaml
  add: {by-dim: *native}
examples:
- Tensor([1, 2, 3, 4]).narrow(0, 1, 2)
- Tensor([1, 2, 3, 4]).narrow(dim=0, start=1, length=2)
