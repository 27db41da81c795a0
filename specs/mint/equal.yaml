api: mint.equal
about: Whether two tensors have the same shape and elements, as one bool.
since: 2.5
summary: The function is new.
overloads: {plain: {signature: "(input: tensor, other: tensor)", op: all_equal, no_kernel: all}}
example: mint.equal(Tensor([7, -3], ms.int32), Tensor([7, -3], ms.int32))
