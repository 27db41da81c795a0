api: ops.cartesian_prod
about: One row for each way to take an element from each vector.
signature: "(*inputs: tensor)"
op: cartesian_prod
promote: none
example: ops.cartesian_prod(Tensor([4, 5], ms.float32), Tensor([1, 2, 3], ms.float32))
