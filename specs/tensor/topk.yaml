api: Tensor.topk
accuracy: equal
overloads:
  optional-dim:
    like: ops.topk
    signature: "(k: int | np.int | tensor, dim: int | np.int | bool = None, largest: bool | int = True, sorted: bool = True)"
changes:
  - release: "2.5.0"
    summary: "`k` must now be a Python int, not a tensor or a NumPy integer."
    source: v2.5.0 mindspore/ops/api_def/topk.yaml
    rows: [2.5/tensor-topk]
    binder: parser
    add:
      by-dim:
        like: ops.topk
        signature: "(k: int, dim: int = -1, largest: bool = True, sorted: bool = True)"
        agrees_with: optional-dim
    update:
      optional-dim: {signature: "(k: int, dim: int = None, largest: bool = True, sorted: bool = True)"}
    deprecate: [optional-dim]
  - release: "2.5.0"
    when: ascend
    summary: On Ascend the indices are int64, except with `dim=None`.
    source: v2.5.0 mindspore/ops/api_def/topk.yaml
    update:
      by-dim: {like: mint.topk}
examples:
  - "Tensor([[1, 5], [4, 2]], ms.float32).topk(np.int64(1))"
  - "Tensor([1, 5, 4]).topk(2)"
