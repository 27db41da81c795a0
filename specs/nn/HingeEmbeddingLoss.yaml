api: nn.HingeEmbeddingLoss
form: class
gradient: true
like: ops.hinge_embedding_loss
init: "(margin: int | float = 1.0, reduction: str = 'mean')"
signature: "(logits: tensor, labels: tensor)"
example: nn.HingeEmbeddingLoss()(Tensor([[1, 2], [4, 3]], ms.float32), Tensor([[0, 1], [1, 0]], ms.float32))
