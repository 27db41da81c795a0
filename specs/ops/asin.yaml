api: ops.asin
about: The angle whose sine each element is.
accuracy: 2 ulp
gradient: true
overloads: {plain: {signature: "(input: tensor)", op: asin, dtypes: floats + complex - bfloat16}}
example: ops.asin(Tensor([-0.5, 0.25, 0.75], ms.float32))
