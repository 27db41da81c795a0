api: ops.trace
about: The sum along a diagonal.
accuracy: 1 ulp + sum
gradient: true
overload: matrix
signature: "(input: tensor)"
op: matrix_trace
dtypes: real - bfloat16
no_kernel: complex
errors: {no_kernel: TypeError}
changes:
- release: 2.3
  summary: A rank other than 2 raises RuntimeError, not ValueError.
  source: core/ops/ops_func_impl/trace.cc
  errors: {rank: RuntimeError}
examples:
- ops.trace(Tensor([[1, 2], [3, 4]], ms.int32))
- ops.trace(Tensor([1.0, 2.0]))
