api: Tensor.erfinv_
about: Replaces each element with its inverse error function.
accuracy: 4 ulp + sum
since: 2.5
signature: "()"
op: erfinv
in_place: true
no_kernel: all
example: Tensor([0, 0.5, 1], ms.float32).erfinv_()
