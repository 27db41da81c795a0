api: ops.roll
about: The elements shifted along some axes, with those that leave one end coming in at the other.
gradient: true
signature: "(input: tensor, shifts: ints, dims: ints = None)"
op: roll
dtypes: int8 + int32 + uint8 + uint32 + floats
no_kernel: int8 + int32 + uint8 + uint32 + floats
errors: {axis: RuntimeError, shape: RuntimeError}
changes:
- release: 2.3
  summary: Every dtype passes the checks, though the CPU still has no kernel.
  source: core/ops/ops_func_impl/roll.cc
  dtypes: all
  no_kernel: all
example: ops.roll(Tensor([1.0, 2.0, 3.0]), 1, 0)
