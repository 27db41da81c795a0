api: Tensor.logical_and
examples:
  - "Tensor([True, False]).logical_and(other=True)"
  - "Tensor([True, False]).logical_and(y=True)"
overloads:
  plain: {like: ops.logical_and, signature: "(other: tensor | bool)"}
changes:
  - release: "2.5.0"
    summary: The operand may be passed by the keyword `y` too.
    source: v2.5.0 mindspore/ops/api_def/logical_and.yaml
    rows: [2.5/tensor-logical_and]
    add:
      by-y: {like: plain, signature: "(y: tensor | bool)"}
    deprecate: [plain]
