api: ops.nan_to_num
overloads:
  plain:
    like: Tensor.nan_to_num
    signature: "(input: tensor, nan: float | None = 0.0, posinf: float = None, neginf: float = None)"
changes:
  - release: "2.4.0"
    summary: The replacements may be ints or bools.
    source: v2.4.0 mindspore/ops/op_def/yaml/nan_to_num_op.yaml
    update:
      plain:
        signature: "(input: tensor, nan: number = None, posinf: number = None, neginf: number = None)"
        binder: operator
examples:
  - "ops.nan_to_num(Tensor([nan, inf, -inf, 1.0], ms.float32), nan=1)"
