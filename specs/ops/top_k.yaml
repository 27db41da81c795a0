api: ops.top_k
about: The `k` greatest or least elements along an axis, and their positions.
accuracy: equal
gradient: true
overloads: {last-axis: {like: ops.topk, signature: "(input_x: tensor, k: int | np.int | tensor, sorted: bool = True)"}}
example: ops.top_k(Tensor([[1, 5], [4, 2]], ms.float32), 1)
