api: Tensor.log_
about: Replaces each element with its natural logarithm.
accuracy: 2 ulp
since: 2.6
signature: "()"
op: log
in_place: true
no_kernel: all
example: Tensor([0, 0.5, 1], ms.float32).log_()
