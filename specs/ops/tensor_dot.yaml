api: ops.tensor_dot
about: The sums of products over pairs of axes of two tensors.
accuracy: 2 ulp + sum
signature: "(x1: tensor, x2: tensor, axes: int | tuple | list)"
op: tensor_dot
promote: none
example: ops.tensor_dot(Tensor([[1, 2], [3, 4]], ms.float32), Tensor([[[1, 2], [3, 4]]], ms.float32), (0, 1))
