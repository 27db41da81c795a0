api: ops.batch_dot
about: For each item of two batches, the sums of products over one axis of each.
accuracy: 2 ulp + sum
gradient: true
signature: "(x1: tensor, x2: tensor, axes: ints = None)"
op: batch_dot
promote: same
dtypes: float32
example: ops.batch_dot(Tensor([[1, 2], [3, 4]], ms.float32), Tensor([[1, 2], [3, 4]], ms.float32))
