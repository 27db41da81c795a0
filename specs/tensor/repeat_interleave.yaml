api: Tensor.repeat_interleave
about: The tensor with each slice along an axis repeated in its place.
gradient: true
overloads: {plain: {like: ops.repeat_interleave, signature: "(repeats: int, dim: int = None)"}}
changes:
- release: 2.1
  summary: There can be one count for each position.
  source: function/array_func.py
  signature: &plain "(repeats: ints | tensor, dim: int = None)"
- release: 2.4
  when: mint
  summary: With the switch on, it takes `output_size`, and the CPU has no kernel.
  source: common/_tensor_overload.py
  rows: [2.4/tensor-mint-repeat-interleave]
  add: {mint: {mirrors: mint.repeat_interleave}}
  remove: [plain]
- release: 2.5
  summary: The keyword `output_size` is accepted, but the CPU has no kernel for a call that passes it.
  source: api_def/repeat_interleave.yaml
  rows: [2.5/tensor-repeat_interleave]
  binder: parser
  add: {sized: {mirrors: mint.repeat_interleave}}
  update: {plain: {callback: *plain}}
  deprecate: [plain]
  order: [plain, sized]
- release: 2.5
  when: graph
  summary: Compiled code cannot read the counts from a tensor.
  update:
    plain:
      callback: none
      refuses:
      - {when: {args: {repeats: {is: tensor}}}, fault: no_kernel, why: the counts must be known when compiling}
examples:
- Tensor([1, 2]).repeat_interleave(Tensor([2, 1]), 0)
- Tensor([[1, 2, 3], [4, 5, 6]]).repeat_interleave(2)
- Tensor([[1, 2, 3], [4, 5, 6]]).repeat_interleave([1, 2], 0)
- Tensor([1, 2, 3, 4]).repeat_interleave(2, output_size=8)
