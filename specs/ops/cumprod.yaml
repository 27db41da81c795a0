api: ops.cumprod
about: The running products along an axis.
accuracy: 2 ulp + sum
gradient: true
signature: "(input: tensor, dim: int | tensor, dtype: dtype = None)"
binder: operator
op: scan_product
dtypes: all - bool - bfloat16
dtype_argument: last
requires: {axis: int64}
changes:
- release: 2.3
  summary: The axis can no longer be a tensor.
  source: ccsrc/plugin/device/cpu/kernel/cumprod_cpu_kernel.cc
  requires: {}
  signature: "(input: tensor, dim: int, dtype: dtype = None)"
- release: "2.10"
  summary: Integers and bools multiply to int64, and `dtype` casts the input, where it cast the result.
  dtypes: all - bfloat16
  cast: {ints + bool: int64}
  dtype_argument: first
  refuses:
  - {when: {args: {as_dtype: {dtype: bool}}}, fault: no_kernel, raises: TypeError, why: the CPU cannot multiply in bool}
examples:
- ops.cumprod(Tensor([[1, 5], [4, 2]], ms.float32), 1)
- ops.cumprod(Tensor([7, 3, 2], ms.int32), 0)
