api: Tensor.isclose
overloads:
  plain:
    like: ops.isclose
    signature: "(x2: tensor, rtol: float = 1e-05, atol: float = 1e-08, equal_nan: bool = False)"
changes:
  - release: "2.5.0"
    summary: The operand may be passed by the keyword `other` too, and a tolerance may be an int.
    source: v2.5.0 mindspore/ops/api_def/isclose.yaml
    rows: [2.5/tensor-isclose]
    binder: parser
    add:
      by-other:
        like: plain
        signature: "(other: tensor, rtol: float = 1e-05, atol: float = 1e-08, equal_nan: bool = False)"
    deprecate: [plain]
