api: Tensor.add
about: The sum of two operands, element by element. Where there is an `alpha`, it scales the second.
gradient: true
overloads: {plain: {mirrors: ops.add}}
changes:
- release: 2.4
  when: mint
  summary: It becomes `mint.add`, which takes `alpha`.
  source: common/_tensor_overload.py
  rows: [2.4/tensor-mint-add]
  add:
    unscaled: {mirrors: mint.add}
    scaled: {mirrors: mint.add/scaled}
  remove: [plain]
- release: 2.5
  summary: It takes the keyword `alpha`, and a list or tuple as the operand.
  source: api_def/add.yaml
  rows: [2.5/tensor-add]
  add:
    scaled: {mirrors: mint.add/scaled}
    sequence: {like: plain, signature: "(other: list | tuple)", promote: first, scalars: exact}
  deprecate: [sequence]
- release: 2.5
  when: graph
  summary: Compiled code takes a list or tuple for fewer dtypes, and its floats pass through float32.
  update: {sequence: {scalars: float32, dtypes: int32 + int64 + floats - bfloat16}}
- release: 2.6
  summary: Two bool operands work without `alpha`.
  source: api_def/add.yaml
  add: {unscaled: {mirrors: mint.add}}
  deprecate: [plain]
examples:
- Tensor([7, -3], ms.int32).add(Tensor([2, 2], ms.int32), alpha=2)
- Tensor([7, -3], ms.int32).add([1, 2])
- Tensor([True, False]).add(Tensor([True, False]))
