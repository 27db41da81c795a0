api: Tensor.trace
about: The sum along a diagonal.
accuracy: 1 ulp + sum
gradient: true
overload: diagonal
signature: >-
  (offset: int | np.int | tensor = 0, axis1: int | np.int | tensor = 0, axis2: int | np.int | tensor = 1,
  dtype: dtype = None)
op: trace_in_float32
with: {off_the_matrix: float32_scalar}
dtypes: real - bfloat16
refuses:
- {when: {args: {dtype: {dtype: complex}}}, fault: no_kernel, why: the CPU cannot cast the sum to complex}
- {when: {args: {offset: {is: tensor}}}, fault: undefined, why: a tensor works as some offsets and fails as others}
- {when: {args: {axis1: {is: tensor}}}, fault: undefined, why: &tensor-axis a tensor works as a default axis alone}
- {when: {args: {axis2: {is: tensor}}}, fault: undefined, why: *tensor-axis}
changes:
- release: 2.2
  summary: An offset past the matrix gives zeros of the input's dtype and batch shape, and no longer one float32 zero.
  source: common/tensor.py
  with: {off_the_matrix: zeros}
- release: 2.4
  summary: >-
    Integers narrower than 64 bits give int64, sums no longer pass through float32, `dtype=` casts before the sum, and
    the default arguments take any rank from 2.
  source: infer/trace_v2.cc
  rows: [2.4/tensor-trace-v2]
  update:
    diagonal:
      signature: "(offset: int = 0, axis1: int = 0, axis2: int = 1, dtype: dtype = None)"
      binder: operator
      op: trace
      dtypes: all
      cast: {ints - uint64: int64}
      errors: {rank: RuntimeError, value: RuntimeError}
      refuses:
      - when: {args: {x: {dtype: bfloat16}}}
        fault: no_kernel
        raises: TypeError
        why: the CPU has no kernel for bfloat16
examples:
- Tensor([[1, 2]]).trace(np.int64(0), 1, 0)
- Tensor([[1, 2], [3, 4]], ms.int32).trace()
- Tensor([[0, 16777217]], ms.int64).trace(1)
- Tensor([[1, 2]], ms.int64).trace(5)
