api: Tensor.ceil
about: Each element rounded up.
gradient: true
overloads: {plain: {signature: "()", op: ceil, dtypes: float16 + float32}}
changes:
- {release: 2.3, summary: It takes float64., source: core/ops/ops_func_impl/ceil.cc, dtypes: floats - bfloat16}
examples:
- Tensor([-1.5, 0.5, 2.0], ms.float32).ceil()
- Tensor([0.5], ms.float64).ceil()
