api: ops.Rank
form: class
like: ops.rank
signature: "(input_x: tensor, /)"
example: ops.Rank()(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32))
