api: ops.atan2
about: The angle of the point (second operand, first operand), from -π to π.
accuracy: 1 ulp
gradient: true
like: ops.add
op: atan2
dtypes: floats - bfloat16
example: ops.atan2(Tensor([1.5, -4.0]), Tensor([2.0, 3.0]))
