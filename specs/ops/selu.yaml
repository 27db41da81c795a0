api: ops.selu
about: The exponential linear unit of each element, with the constants that keep a variance of 1.
accuracy: 3 ulp + sum
gradient: true
signature: "(input_x: tensor)"
op: selu
dtypes: floats + int8 + int32 - bfloat16
example: ops.selu(Tensor([-2, 1, 4], ms.float32))
