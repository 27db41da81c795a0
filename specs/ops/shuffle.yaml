api: ops.shuffle
about: The slices along the first axis in a random order.
accuracy: random
signature: "(x: tensor, seed: int | tensor = None)"
op: shuffle
dtypes: all - bfloat16
no_kernel: bfloat16
errors: {no_kernel: TypeError}
refuses:
- seed-that-is-only-compared
- negative-seed
changes:
- release: 2.3
  summary: An empty tensor raises.
  source: ccsrc/kernel/kernel.cc
  refuses: [seed-that-is-only-compared, negative-seed, empty-at-run-time]
examples:
- ops.shuffle(Tensor([1, 2, 3], ms.float32))
- ops.shuffle(ops.zeros((0,), ms.float32))
