api: ops.coo_concat
about: "`COOTensor`s joined along an axis."
signature: "(sp_input: tuple | list, concat_dim: int = 0)"
op: coo_concat
with: {axis: concat_dim}
example: x = ms.COOTensor(Tensor([[0, 1], [1, 2]]), Tensor([1, 2], ms.float32), (2, 3)); ops.coo_concat((x, x), 1)
