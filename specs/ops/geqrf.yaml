api: ops.geqrf
about: The triangular factor of each matrix above the vectors of its reflections, and their scales.
accuracy: property
gradient: true
signature: "(input: tensor)"
op: packed_qr
dtypes: float32 + float64
backward: raises
changes:
- {release: 2.3, summary: It takes float16., source: core/ops/ops_func_impl/geqrf.cc, dtypes: floats - bfloat16}
example: ops.geqrf(Tensor([[4, 1], [2, 3]], ms.float32))
