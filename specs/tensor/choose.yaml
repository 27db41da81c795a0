api: Tensor.choose
about: For each number, the element at its position in the choice that it names.
signature: "(choices: tensor | tuple | list, mode: str = 'clip')"
op: choose
refuses: [rank-0]
example: Tensor([1, 0], ms.int32).choose([[1, 2], [3, 4]])
