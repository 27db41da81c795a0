api: ops.digamma
about: The derivative of the logarithm of the gamma function at each element.
accuracy: 8 ulp + sum
gradient: true
signature: "(input: tensor)"
op: digamma
dtypes: floats - bfloat16
refuses:
- {when: {empty: true, rank: 1}, fault: empty, why: the vector has no elements}
example: ops.digamma(Tensor([1, 2, 4], ms.float32))
