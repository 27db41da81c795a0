api: ops.ConjugateTranspose
about: The complex conjugate, with its axes in another order.
form: class
gradient: true
signature: "(x: tensor, perm: tuple[int | np.int], /)"
op: permute_conjugated
dtypes: all - bfloat16
example: ops.ConjugateTranspose()(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), (1, 0))
