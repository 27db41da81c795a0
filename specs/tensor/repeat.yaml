api: Tensor.repeat
about: The tensor with its slices repeated. Releases differ on whether each slice or the whole is repeated.
gradient: true
overloads: {each: {signature: "(repeats: ints, axis: int = None)", op: repeat_in_pieces}}
changes:
- release: 2.6
  summary: It now tiles the whole tensor, one count for each axis, and raises on the CPU; it used to repeat each element.
  source: api_def/repeat.yaml
  portable: repeat_interleave(repeats, dim=axis)
  binder: parser
  add:
    whole:
      signature: "(*repeats: ints)"
      callback: "(*repeats)"
      op: tile
      with: {fewer_counts: refused}
      no_kernel: all
      errors: {rank: RuntimeError, value: RuntimeError}
  remove: [each]
- release: 2.6
  when: graph
  summary: Compiled code checks the counts before it finds that the CPU has no kernel.
  update: {whole: &native {callback: none, errors: {rank: ValueError}}}
- release: 2.6
  when: ascend
  summary: On Ascend it works, and accepts `repeats=`.
  source: api_def/repeat.yaml
  update: {whole: *native}
examples:
- Tensor([[1, 2, 3], [4, 5, 6]]).repeat(2, 1)
- Tensor([[1, 2, 3], [4, 5, 6]]).repeat([1, 2], axis=0)
