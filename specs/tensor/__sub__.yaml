api: Tensor.__sub__
about: The difference of two operands, element by element.
gradient: true
overloads:
  plain: {mirrors: ops.sub}
  sequence: {like: plain, signature: "(other: list | tuple)", promote: first, scalars: exact}
changes:
- release: 2.4
  when: mint
  summary: It becomes `mint.sub`, which takes `alpha`.
  source: common/_tensor_overload.py
  rows: [2.4/tensor-mint-sub]
  add:
    unscaled: {mirrors: mint.sub}
    scaled: {mirrors: mint.sub/scaled}
  remove: [plain, sequence]
- release: 2.5
  summary: It is `Tensor.sub`, and so takes `alpha` when it is called by name.
  source: api_def/__sub__.yaml
  rows: [2.5/tensor-sub]
  alias: Tensor.sub
examples:
- Tensor([7, -3], ms.int32) - 2
- Tensor([7, -3], ms.int32) - [1, 2]
