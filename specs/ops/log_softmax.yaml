api: ops.log_softmax
about: The logarithm of the softmax along an axis.
accuracy: 4 ulp + sum
gradient: true
overloads: {along-axis: {signature: "(logits: tensor, axis: int = -1)", op: log_softmax, dtypes: float16 + float32}}
changes:
- release: 2.3
  summary: It takes float64, and a tensor of rank 0 with `axis=0`.
  source: core/ops/ops_func_impl/log_softmax.cc
  update:
    along-axis:
      binder: operator
      with: {rank_0: one_lane}
      dtypes: floats
      no_kernel: bfloat16
      errors: {index: ValueError, no_kernel: TypeError}
      refuses:
      - {when: {rank: 0, args: {axis: {equals: -1}}}, fault: axis, raises: RuntimeError, why: rank 0 has no last axis}
examples:
- ops.log_softmax(Tensor([1.0, 2.0], ms.float64))
- ops.log_softmax(Tensor(2.0), 0)
