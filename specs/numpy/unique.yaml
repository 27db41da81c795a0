api: numpy.unique
about: The distinct elements in the order first seen, and on request the place of each element among them.
gradient: true
signature: "(x: tensor, return_inverse: any = False)"
op: numpy_unique
promote: none
errors: {rank: RuntimeError}
backward: no_kernel
example: mnp.unique(Tensor([2, 1, 2], ms.float32), True)
