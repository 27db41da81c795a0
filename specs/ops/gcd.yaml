api: ops.gcd
examples:
  - "ops.gcd(Tensor([7, -3], ms.int32), Tensor([14, 9], ms.int32))"
overloads:
  plain: {like: ops.lcm, kernel: gcd}
changes:
  - release: "2.3.0"
    summary: Both operands must be tensors.
    source: v2.3.0 mindspore/core/ops/ops_def/gcd_op.yaml
    update:
      plain: {signature: "(input: tensor, other: tensor)"}

  - release: "2.5.0"
    after: "2.0.0"
    summary: int16 works.
    update:
      plain: {dtypes: int16 + int32 + int64}
