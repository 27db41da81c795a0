api: numpy.tile
about: The whole tensor repeated along each axis.
gradient: true
signature: "(a: tensor, reps: ints)"
binder: operator
op: tile
refuses:
- {when: {args: {counts: {is: np.int}}}, fault: binding, why: a lone count must be a Python int}
no_kernel: bfloat16
errors: {no_kernel: TypeError}
example: mnp.tile(Tensor([1, 2, 3, 4]), 2)
