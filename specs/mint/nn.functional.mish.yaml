api: mint.nn.functional.mish
about: Each element times the hyperbolic tangent of its softplus.
since: 2.4
source: mint/nn/functional.py
accuracy: 4 ulp + sum
gradient: true
signature: "(input: tensor)"
op: mish
dtypes: float16 + float32
no_kernel: all
example: mint.nn.functional.mish(Tensor([-2, 1, 4], ms.float32))
