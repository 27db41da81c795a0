api: mint.scatter_add
about: The tensor with values added at the given positions.
accuracy: 1 ulp + sum
since: 2.3
summary: The function exists, with no CPU kernel.
gradient: true
overload: elements
signature: "(input: tensor, dim: int, index: tensor, src: tensor)"
binder: operator
op: scatter
with: {reduce: "'add'", extent: at_least}
promote: same
dtypes: none
no_kernel: bool + real - uint16 - uint32 - uint64
requires: {index: int32 + int64}
changes:
- release: 2.6
  summary: uint16, uint32 and uint64 pass the dtype check, and then find no CPU kernel.
  source: infer/scatter_add_ext.cc
  no_kernel: bool + real
example: mint.scatter_add(Tensor([1, 2, 3], ms.float32), 0, Tensor([0, 0]), Tensor([8.0, 9.0]))
