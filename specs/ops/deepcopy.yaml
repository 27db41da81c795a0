api: ops.deepcopy
about: The same elements in storage of their own.
signature: "(input_x: tensor)"
op: copy
example: ops.deepcopy(Tensor([1, 2, 3], ms.float32))
