api: ops.shuffle
about: The slices along the first axis in a random order.
accuracy: random
signature: "(x: tensor, seed: int = None)"
op: shuffle
dtypes: all - bfloat16
no_kernel: bfloat16
errors: {no_kernel: TypeError}
refuses:
- negative-seed
changes:
- release: 2.5
  after: 2.0
  summary: An empty tensor raises.
  refuses: [negative-seed, empty-at-run-time]
example: ops.shuffle(Tensor([1, 2, 3], ms.float32))
