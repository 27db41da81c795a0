api: Tensor.gcd
since: 2.5
source: api_def/gcd.yaml
rows: [2.5/tensor-plain-methods]
mirrors: ops.gcd
example: Tensor([7, -3], ms.int32).gcd(Tensor([14, 9], ms.int32))
