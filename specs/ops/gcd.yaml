api: ops.gcd
about: The greatest common divisor of each pair of integers.
like: ops.lcm
op: gcd
changes:
- release: 2.3
  summary: Both operands must be tensors.
  source: core/ops/ops_def/gcd_op.yaml
  signature: "(input: tensor, other: tensor)"
- {release: 2.5, summary: int16 works., source: infer/gcd.cc, dtypes: int16 + int32 + int64}
example: ops.gcd(Tensor([7, -3], ms.int32), Tensor([14, 9], ms.int32))
