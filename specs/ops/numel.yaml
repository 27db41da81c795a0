api: ops.numel
like: ops.size
signature: "(input: tensor)"
example: ops.numel(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32))
