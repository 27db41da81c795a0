api: ops.InplaceUpdateV2
form: class
like: ops.inplace_update
signature: "(x: tensor, indices: int | np.int | tuple[int | np.int] | tensor, v: tensor, /)"
example: ops.InplaceUpdateV2()(Tensor([1, 2, 3], ms.float32), (0, 2), Tensor([4, 5], ms.float32))
