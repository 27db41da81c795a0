api: Tensor.__add__
about: The sum of two operands, element by element.
gradient: true
overloads:
  plain: {mirrors: ops.add}
  sequence: {like: plain, signature: "(other: list | tuple)", promote: first, scalars: exact}
changes:
- release: 2.4
  when: mint
  summary: It becomes `mint.add`, which takes `alpha`.
  source: common/_tensor_overload.py
  rows: [2.4/tensor-mint-add]
  add:
    unscaled: {mirrors: mint.add}
    scaled: {mirrors: mint.add/scaled}
  remove: [plain, sequence]
- release: 2.5
  summary: It is `Tensor.add`, and so takes `alpha` when it is called by name.
  source: api_def/__add__.yaml
  rows: [2.5/tensor-add]
  alias: Tensor.add
examples:
- Tensor([7, -3], ms.int32) + 2
- Tensor([7, -3], ms.int32) + [1, 2]
