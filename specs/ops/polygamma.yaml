api: ops.polygamma
about: The `n`-th derivative of the digamma function at each element.
accuracy: 8 ulp + sum
gradient: true
signature: "(n: tensor, input: tensor)"
op: polygamma
dtypes: floats - bfloat16
requires: {n: int32 + int64}
refuses:
- {when: {args: {n: {rank: 1..}}}, fault: rank, why: the order is one number}
example: ops.polygamma(Tensor(1), Tensor([1, 2, 4], ms.float32))
