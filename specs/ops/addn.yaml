api: ops.addn
about: The sum of several tensors of one shape.
accuracy: 1 ulp + sum
gradient: true
signature: "(x: tuple[tensor] | list[tensor])"
op: add_all
promote: same
errors: {no_kernel: TypeError}
refuses:
- {when: {dtype: bool + bfloat16, args: {tensors: {len: 2..}}}, fault: no_kernel, why: the CPU does not add these}
changes:
# Tried: no tag has a CPU kernel for these dtypes, and `AddN` reads alike at each.
- release: 2.5
  after: 2.0
  summary: Two bool or bfloat16 tensors can be added.
  refuses:
  - {when: {dtype: bool + bfloat16, args: {tensors: {len: 3..}}}, fault: no_kernel, why: the CPU does not add these}
example: ops.addn([Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32), Tensor([1, 2, 4], ms.float32)])
