api: ops.inv
about: 1 divided by each element, truncated for integers.
accuracy: 1 ulp
gradient: true
signature: "(x: tensor)"
op: reciprocal
dtypes: signed + floats + complex - int8 - bfloat16
result: {ints: input}
example: ops.inv(Tensor([1, 2, 4], ms.float32))
