api: Tensor.__sub__
examples:
  - "Tensor([7, -3], ms.int32) - 2"
  - "Tensor([7, -3], ms.int32) - [1, 2]"
overloads:
  plain: {like: ops.sub, signature: "(other: tensor | number)", binder: operator}
  sequence: {like: plain, signature: "(other: list | tuple)", promote: first, scalars: exact}
changes:
  - release: "2.4.0"
    when: mint
    summary: It becomes `mint.sub`, which takes `alpha`.
    source: v2.4.0 mindspore/python/mindspore/common/_tensor_overload.py
    rows: [2.4/tensor-mint-sub]
    add:
      unscaled: {like: mint.sub, signature: "(other: tensor | number)", binder: operator}
      scaled: {like: mint.sub/scaled, signature: "(other: tensor | number, *, alpha: number)", binder: operator}
    remove: [plain, sequence]

  - release: "2.5.0"
    summary: It is `Tensor.sub`, and so takes `alpha` when it is called by name.
    source: v2.5.0 mindspore/ops/api_def/__sub__.yaml
    rows: [2.5/tensor-sub]
    alias: Tensor.sub
