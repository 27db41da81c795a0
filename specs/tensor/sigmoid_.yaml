api: Tensor.sigmoid_
about: Replaces each element with its logistic function.
accuracy: 4 ulp
since: 2.7.1
signature: "()"
op: sigmoid
in_place: true
no_kernel: all
example: Tensor([0, 0.5, 1], ms.float32).sigmoid_()
