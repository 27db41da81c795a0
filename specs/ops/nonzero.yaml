api: ops.nonzero
about: The coordinates of the elements that are not zero.
overload: coordinates
signature: "(input: tensor)"
op: nonzero
dtypes: all - complex
no_kernel: bfloat16
refuses: [input-of-rank-0, empty-for-the-kernel]
changes:
- release: 2.3
  summary: as_tuple asks for one tensor per axis, which has no CPU kernel.
  source: function/array_func.py
  signature: "(input: tensor, as_tuple: bool = False)"
  refuses:
  - input-of-rank-0
  - {when: {args: {as_tuple: {equals: True}}}, fault: no_kernel, why: the CPU has no kernel for as_tuple}
- release: 2.3
  summary: The input may be complex.
  source: core/ops/ops_func_impl/non_zero.cc
  dtypes: all
  errors: {rank: RuntimeError}
- release: 2.5
  summary: as_tuple can be passed only by keyword.
  source: function/array_func.py
  portable: nonzero(input, as_tuple=as_tuple)
  signature: "(input: tensor, *, as_tuple: bool = False)"
examples:
- ops.nonzero(Tensor([True, False, True]))
- ops.nonzero(Tensor([True, False, True]), False)
