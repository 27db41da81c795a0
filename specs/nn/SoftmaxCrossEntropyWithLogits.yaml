api: nn.SoftmaxCrossEntropyWithLogits
about: The cross entropy between classes or probabilities and the softmax of rows of scores.
form: class
accuracy: 8 ulp + sum
gradient: true
init: "(sparse: bool = False, reduction: str = 'none')"
signature: "(logits: tensor, labels: tensor)"
op: dense_or_sparse_cross_entropy
promote: none
constant: [target]
example: nn.SoftmaxCrossEntropyWithLogits()(Tensor([[1, 2], [4, 3]], ms.float32), Tensor([[0, 1], [1, 0]], ms.float32))
