api: Tensor.tanh_
about: Replaces each element with its hyperbolic tangent.
accuracy: 4 ulp
since: 2.5
signature: "()"
op: tanh
in_place: true
no_kernel: all
example: Tensor([0, 0.5, 1], ms.float32).tanh_()
