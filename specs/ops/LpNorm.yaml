api: ops.LpNorm
about: The `p`-norm along some axes, and at least `epsilon`.
accuracy: 4 ulp + sum
form: class
gradient: true
init: "(axis: ints, p: int = 2, keep_dims: bool = False, epsilon: float = 1e-12)"
signature: "(x: tensor, /)"
op: lp_norm
dtypes: float16 + float32
refuses:
- {when: {args: {axes: {is: tuple | list, len: 0}}}, fault: value, why: it needs an axis}
example: ops.LpNorm(1)(Tensor([[1, 5], [4, 2]], ms.float32))
