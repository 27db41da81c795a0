api: ops.intopk
about: For each row of scores, whether its target's is among the `k` greatest.
signature: "(x1: tensor, x2: tensor, k: int)"
op: is_in_top
requires: {targets: int32 + int64}
dtypes: float16 + float32
example: ops.intopk(Tensor([[1, 5], [4, 2]], ms.float32), Tensor([1, 1]), 1)
