api: ops.cartesian_prod
about: One row for each way to take an element from each vector.
gradient: true
signature: "(*inputs: tensor)"
op: cartesian_prod
promote: none
backward: raises
changes:
- release: 2.5
  summary: It can be differentiated.
  source: v2.5.0 mindspore/ops/grad/grad_array_ops.cc
  backward: derivative
example: ops.cartesian_prod(Tensor([4, 5], ms.float32), Tensor([1, 2, 3], ms.float32))
