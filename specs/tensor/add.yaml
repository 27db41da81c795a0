api: Tensor.add
gradient: true
examples:
  - "Tensor([7, -3], ms.int32).add(Tensor([2, 2], ms.int32), alpha=2)"
  - "Tensor([7, -3], ms.int32).add([1, 2])"
  - "Tensor([True, False]).add(Tensor([True, False]))"
overloads:
  plain: {like: ops.add, signature: "(other: tensor | number)", binder: operator}
changes:
  - release: "2.4.0"
    when: mint
    summary: It becomes `mint.add`, which takes `alpha`.
    source: v2.4.0 mindspore/python/mindspore/common/_tensor_overload.py
    rows: [2.4/tensor-mint-add]
    add:
      unscaled: {like: mint.add, signature: "(other: tensor | number)", binder: operator}
      scaled: {like: mint.add/scaled, signature: "(other: tensor | number, *, alpha: number)", binder: operator}
    remove: [plain]

  - release: "2.5.0"
    summary: It takes the keyword `alpha`, and a list or tuple as the operand.
    source: v2.5.0 mindspore/ops/api_def/add.yaml
    rows: [2.5/tensor-add]
    add:
      scaled: {like: mint.add/scaled, signature: "(other: tensor | number, *, alpha: number)", binder: operator}
      sequence: {like: plain, signature: "(other: list | tuple)", promote: first, scalars: exact}
    deprecate: [sequence]

  - release: "2.5.0"
    when: graph
    summary: Compiled code takes a list or tuple for fewer dtypes, and its floats pass through float32.
    update:
      sequence: {scalars: float32, dtypes: int32 + int64 + floats - bfloat16}

  - release: "2.6.0"
    summary: Two bool operands work without `alpha`.
    source: v2.6.0 mindspore/ops/api_def/add.yaml
    add:
      unscaled: {like: mint.add, signature: "(other: tensor | number)", binder: operator}
    deprecate: [plain]
