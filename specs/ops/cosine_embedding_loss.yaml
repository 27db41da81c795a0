api: ops.cosine_embedding_loss
about: One less the cosine of each pair of rows that should be alike, and its excess over a margin for the others.
accuracy: 8 ulp + sum
gradient: true
signature: "(input1: tensor, input2: tensor, target: tensor, margin: int | float | bool = 0.0, reduction: str = 'mean')"
op: cosine_embedding_loss
promote: same
cast: {int32 + int64: float32}
refuses:
- {when: {broadcast: true}, fault: shape, why: the tensors must have one shape}
changes:
- release: 2.3
  summary: The second input broadcasts against the first.
  source: function/nn_func.py
  refuses: []
examples:
- ops.cosine_embedding_loss(Tensor([[1, 2]], ms.float32), Tensor([[3, 1]], ms.float32), Tensor([1], ms.int32))
- ops.cosine_embedding_loss(Tensor([[1.0, 2.0]]), Tensor([[1.5]]), Tensor([1]))
