api: Tensor.sub
about: The difference of two operands, element by element. Where there is an `alpha`, it scales the second.
gradient: true
overloads: {plain: {like: ops.sub, signature: "(y: tensor | number)", binder: operator}}
changes:
- release: 2.4
  when: mint
  summary: It becomes `mint.sub`, which takes `alpha`.
  source: common/_tensor_overload.py
  rows: [2.4/tensor-mint-sub]
  add:
    unscaled: {mirrors: mint.sub}
    scaled: {mirrors: mint.sub/scaled}
  remove: [plain]
- release: 2.5
  summary: It takes the keywords `other` and `alpha`, and a list or tuple as the operand.
  source: api_def/sub.yaml
  rows: [2.5/tensor-sub]
  add:
    by-other: {like: plain, signature: "(other: tensor | number)", binder: operator}
    scaled: {mirrors: mint.sub/scaled}
    sequence: {like: plain, signature: "(y: list | tuple)", promote: first, scalars: exact}
  deprecate: [plain, sequence]
- release: 2.5
  when: graph
  summary: Compiled code takes a list or tuple for fewer dtypes, and its floats pass through float32.
  update: {sequence: {scalars: float32, dtypes: int32 + int64 + floats - bfloat16}}
- release: 2.6
  summary: bool, uint32, uint64 and bfloat16 work without `alpha`, and bfloat16 less a Python float stays bfloat16.
  source: api_def/sub.yaml
  add: {unscaled: {mirrors: mint.sub}}
  remove: [by-other]
examples:
- Tensor([7, -3], ms.int32).sub(y=Tensor([2, 2], ms.int32))
- Tensor([7, -3], ms.int32).sub(other=1, alpha=2)
- Tensor([7], ms.uint32).sub(Tensor([7], ms.uint32))
