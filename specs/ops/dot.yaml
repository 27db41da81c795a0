api: ops.dot
about: The sums of products over the last axis of one tensor and the last but one of another.
accuracy: 2 ulp + sum
gradient: true
overloads: {matrices: {signature: "(input: tensor, other: tensor)", op: dot, promote: same, dtypes: float16 + float32}}
example: ops.dot(Tensor([[1.0, 2.0]]), Tensor([[[3.0], [4.0]]]))
