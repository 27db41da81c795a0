api: mint.floor_divide
about: The quotient rounded down, element by element.
since: 2.6
gradient: true
overloads:
  number: {like: plain, signature: "(input: tensor, other: number)", binder: operator, no_kernel: all}
  plain: {like: ops.floor_divide}
examples:
- mint.floor_divide(Tensor([7, -3], ms.int32), Tensor([2, 2], ms.int32))
- mint.floor_divide(Tensor([7, -3], ms.int32), 2)
