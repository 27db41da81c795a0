api: Tensor.chunk
about: The tensor cut along an axis into a number of pieces of about equal length.
gradient: true
overloads: {by-axis: {like: ops.chunk, signature: &old "(chunks: int, axis: int = 0)"}}
changes:
- release: 2.5
  summary: The axis can be passed as `dim=`.
  source: api_def/chunk.yaml
  rows: [2.5/tensor-chunk]
  binder: parser
  add: {by-dim: {like: by-axis, signature: &new "(chunks: int, dim: int = 0)", callback: *new, agrees_with: by-axis}}
  update: {by-axis: {callback: *old}}
  deprecate: [by-axis]
- release: 2.5
  when: graph
  summary: With `dim=`, compiled code on the CPU can only give one chunk.
  update:
    by-axis: {callback: none}
    by-dim:
      callback: none
      with: {cutting_kernel: missing}
      errors: {no_kernel: RuntimeError}
      refuses:
      - when: {dtype: bool + float64 + complex, args: {chunks: {within: 2..}}}
        fault: no_kernel
        raises: TypeError
        why: the platform has no kernel to cut this dtype with
examples:
- Tensor([1, 2, 3, 4]).chunk(3)
- Tensor([1, 2, 3, 4]).chunk(2, dim=0)
