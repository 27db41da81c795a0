api: Tensor.split
about: The tensor cut along an axis into pieces of one length, or of the given lengths.
gradient: true
overloads: {by-axis: {like: ops.split, signature: &old "(split_size_or_sections: ints, axis: int = 0)"}}
changes:
- release: 2.4
  when: mint
  summary: With the switch on, the keyword `axis` is `dim`.
  source: common/_tensor_overload.py
  rows: [2.4/tensor-mint-split]
  portable: split(split_size_or_sections, axis)
  add: {mint: {like: mint.split, signature: "(split_size_or_sections: ints, dim: int = 0)"}}
  remove: [by-axis]
- release: 2.5
  summary: The keywords `split_size` and `dim` are accepted beside the old ones.
  source: api_def/split.yaml
  rows: [2.5/tensor-split]
  binder: parser
  add:
    by-size: {like: by-axis, signature: &size "(split_size: int, dim: int = 0)", callback: *size}
    by-sizes: {like: by-axis, signature: &sizes "(split_size: tuple[int] | list[int], dim: int = 0)", callback: *sizes}
  update: {by-axis: {callback: *old}}
  deprecate: [by-axis]
- release: 2.5
  when: graph
  summary: With the new keywords, compiled code on the CPU can only give one piece that is the whole tensor.
  update:
    by-axis: {callback: none}
    by-sizes: {callback: none}
    by-size: {callback: none, with: {cutting_kernel: missing}, errors: {no_kernel: RuntimeError}}
- release: 2.5
  when: graph
  before: 2.7
  summary: Compiled code refuses a list of sizes with the new keywords.
  update: {by-sizes: {no_kernel: all, errors: {no_kernel: TypeError}}}
- release: 2.7
  when: graph
  before: 2.8
  summary: With the new keywords and a list of sizes, compiled code on the CPU can only give one piece.
  update: {by-sizes: {with: {cutting_kernel: missing}}}
examples:
- Tensor([1, 2, 3, 4]).split(3)
- Tensor([1, 2, 3, 4]).split([1, 3], axis=0)
- Tensor([1, 2, 3, 4]).split(2, dim=0)
