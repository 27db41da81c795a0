api: ops.celu
about: Each positive element, and alpha * (exp(x / alpha) - 1) of the others.
accuracy: 2 ulp + sum
gradient: true
signature: "(x: tensor, alpha: float = 1.0)"
op: celu
dtypes: float16 + float32
binder: primitive
changes:
- {release: 2.1, summary: It takes float64., source: core/ops/celu.cc, dtypes: floats - bfloat16}
example: ops.celu(Tensor([-2, 1, 4], ms.float32))
