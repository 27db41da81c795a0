api: Tensor.tensor_split
gradient: true
mirrors: ops.tensor_split
example: Tensor([1, 2, 3], ms.float32).tensor_split(2)
