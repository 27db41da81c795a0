api: ops.SoftmaxCrossEntropyWithLogits
about: The cross entropy between each row's probabilities and the softmax of its scores, and its gradient.
form: class
accuracy: 8 ulp + sum
gradient: true
signature: "(logits: tensor, labels: tensor, /)"
op: softmax_cross_entropy
promote: same
dtypes: float16 + float32
constant: [target]
example: ops.SoftmaxCrossEntropyWithLogits()(Tensor([[1, 2], [4, 3]], ms.float32), Tensor([[0, 1], [1, 0]], ms.float32))
