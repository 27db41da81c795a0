api: ops.index_select
about: The slices at a vector of positions along an axis.
gradient: true
overloads: {by-axis: {signature: "(input: tensor, axis: int | bool, index: tensor)", op: index_select}}
example: ops.index_select(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), 1, Tensor([2, 0]))
