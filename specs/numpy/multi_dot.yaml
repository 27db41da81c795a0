api: numpy.multi_dot
about: The product of a chain of matrices.
accuracy: 4 ulp + sum
gradient: true
overloads: {chain: {like: ops.mm, signature: "(arrays: tuple | list | tensor)", op: multi_dot, literal_ints: int32}}
example: mnp.multi_dot([Tensor([1.0, 2.0]), Tensor([[1.0], [2.0]]), Tensor([3.0])])
