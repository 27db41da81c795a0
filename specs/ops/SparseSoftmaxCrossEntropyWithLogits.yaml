api: ops.SparseSoftmaxCrossEntropyWithLogits
about: The mean cross entropy between classes and the softmax of rows of scores, or its gradient.
form: class
accuracy: 8 ulp + sum
gradient: true
init: "(is_grad: bool = False)"
signature: "(logits: tensor, labels: tensor, /)"
op: sparse_cross_entropy
promote: none
requires: {target: int32 + int64}
dtypes: float16 + float32
errors: {index: RuntimeError}
example: ops.SparseSoftmaxCrossEntropyWithLogits()(Tensor([[1, 2], [4, 3]], ms.float32), Tensor([0, 1], ms.int32))
