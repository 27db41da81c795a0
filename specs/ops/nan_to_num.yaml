api: ops.nan_to_num
about: The tensor with finite numbers in place of NaN and the infinities.
overloads: {plain: {mirrors: Tensor.nan_to_num}}
changes:
- release: 2.4
  summary: The replacements may be ints or bools.
  source: op_def/yaml/nan_to_num_op.yaml
  update:
    plain:
      signature: "(input: tensor, nan: number = None, posinf: number = None, neginf: number = None)"
      binder: operator
example: ops.nan_to_num(Tensor([nan, inf, -inf, 1.0], ms.float32), nan=1)
