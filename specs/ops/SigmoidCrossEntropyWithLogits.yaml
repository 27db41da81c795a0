api: ops.SigmoidCrossEntropyWithLogits
about: The cross entropy between each probability and the sigmoid of its score.
form: class
accuracy: 8 ulp + sum
gradient: true
signature: "(logits: tensor, label: tensor, /)"
op: binary_cross_entropy_with_logits
with: {reduction: "'none'"}
promote: same
dtypes: floats - bfloat16
no_kernel: ints + bool + complex64
errors: {no_kernel: TypeError}
constant: [target]
example: ops.SigmoidCrossEntropyWithLogits()(Tensor([[1, 2], [4, 3]], ms.float32), Tensor([[0, 1], [1, 0]], ms.float32))
