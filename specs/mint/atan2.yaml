api: mint.atan2
about: The angle of the point (second operand, first operand), from -π to π.
accuracy: 1 ulp
since: 2.3
gradient: true
overload: plain
signature: "(input: tensor | number, other: tensor | number)"
binder: operator
op: atan2
cast: {ints + bool: float32}
no_kernel: all - complex
dtypes: all - complex
example: mint.atan2(Tensor([1.5, -4.0]), Tensor([2.0, 3.0]))
