api: ops.rad2deg
about: Each angle in radians as degrees.
gradient: true
signature: "(x: tensor)"
op: rad2deg
dtypes: floats - bfloat16
example: ops.rad2deg(Tensor([-0.5, 0.25, 0.75], ms.float32))
