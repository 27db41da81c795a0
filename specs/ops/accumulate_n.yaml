api: ops.accumulate_n
gradient: true
like: ops.addn
errors: {no_kernel: RuntimeError}
refuses:
- {when: {dtype: complex, args: {tensors: {len: 2..}}}, fault: dtype, why: it takes real numbers}
- {when: {dtype: all, args: {tensors: {len: 2..}}}, fault: no_kernel, why: the CPU does not add these}
example: ops.accumulate_n([Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32)])
