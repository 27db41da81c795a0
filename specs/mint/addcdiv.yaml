api: mint.addcdiv
about: The input plus `value` times the quotient of two further tensors.
accuracy: 3 ulp + sum
since: 2.6
gradient: true
signature: "(input: tensor, tensor1: tensor, tensor2: tensor, *, value: number = 1)"
binder: parser
op: add_scaled_term
with: {term: quotient}
no_kernel: all
example: mint.addcdiv(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32), Tensor([1, 2, 4], ms.float32), value=2)
