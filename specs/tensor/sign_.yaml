api: Tensor.sign_
about: Replaces each element with its sign.
since: 2.7.1
signature: "()"
op: sign
in_place: true
no_kernel: all
example: Tensor([0, 0.5, 1], ms.float32).sign_()
