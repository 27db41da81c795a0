api: nn.CosineEmbeddingLoss
about: One less the cosine of each pair of rows that should be alike, and its excess over a margin for the others.
form: class
accuracy: 8 ulp + sum
gradient: true
init: "(margin: float = 0.0, reduction: str = 'mean')"
signature: "(logits_x1: tensor, logits_x2: tensor, labels: tensor)"
op: cosine_embedding_loss
promote: same
refuses:
- {when: {broadcast: true}, fault: shape, why: the tensors must have one shape}
example: nn.CosineEmbeddingLoss()(Tensor([[1, 2]], ms.float32), Tensor([[3, 1]], ms.float32), Tensor([1], ms.int32))
