api: ops.hardswish
about: Each element times a ramp from 0 at -3 to 1 at 3.
accuracy: 3 ulp
gradient: true
signature: "(x: tensor)"
op: hardswish
dtypes: real - unsigned - bfloat16
no_kernel: bfloat16
errors: {no_kernel: TypeError}
changes:
- release: 2.4
  summary: The parameter `x` is now called `input`.
  source: op_def/yaml/hswish_op.yaml
  portable: hardswish(x)
  signature: "(input: tensor)"
examples:
- ops.hardswish(Tensor([-2, 1, 4], ms.float32))
- ops.hardswish(x=Tensor([-2, 1, 4], ms.float32))
