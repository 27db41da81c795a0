api: ops.mvlgamma
about: The logarithm of the gamma function of `p` variables at each element.
accuracy: 8 ulp + sum
gradient: true
signature: "(input: tensor, p: int)"
op: mvlgamma
dtypes: float32 + float64
refuses: [{when: {args: {p: {within: ..0}}}, fault: value, why: p must be positive}]
example: ops.mvlgamma(Tensor([1, 2, 4], ms.float32), 2)
