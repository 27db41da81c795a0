api: ops.full_like
about: A tensor of the input's shape, with one value throughout.
gradient: true
signature: "(input: tensor, fill_value: number | complex | np.int | np.float | tensor, *, dtype: dtype = None)"
op: fill_shape_of
refuses:
- wide-unsigned-fill
- when: {args: {x: {dtype: unsigned - uint8}, dtype: {is: None}}}
  fault: no_kernel
  raises: TypeError
  why: the CPU cannot fill it
constant: [value]
changes:
- release: 2.2
  summary: A tensor that is the value gets its gradient, where it got zero.
  source: function/array_func.py
  constant: []
- {release: 2.7, summary: "It can make uint16, uint32 and uint64 on the CPU.", refuses: []}
examples:
- ops.full_like(Tensor([1], ms.uint16), 3)
- ops.full_like(Tensor([1.5, 2.5]), 3)
