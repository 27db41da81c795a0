api: ops.deg2rad
about: Each angle in degrees as radians.
gradient: true
signature: "(x: tensor)"
op: deg2rad
dtypes: floats - bfloat16
example: ops.deg2rad(Tensor([90, -45], ms.float32))
