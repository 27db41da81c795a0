api: ops.L2Normalize
about: The tensor over its Euclidean norm along an axis, whose square counts as at least `epsilon`.
accuracy: 4 ulp + sum
form: class
gradient: true
init: "(axis: ints = 0, epsilon: int | float = 0.0001)"
signature: "(x: tensor, /)"
op: l2_normalize
dtypes: floats - bfloat16
example: ops.L2Normalize(1)(Tensor([[1, 5], [4, 2]], ms.float32))
