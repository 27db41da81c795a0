api: ops.log_uniform_candidate_sampler
about: Classes drawn by Zipf's law, with the expected counts of the true classes and of those drawn.
accuracy: random
signature: >-
  (true_classes: tensor, num_true: int = 1, num_sampled: int = 5, unique: bool = True, range_max: int = 5,
  seed: int = 0)
op: candidate_sampler
with: {classes: log_uniform}
dtypes: int64
refuses: [negative-seed]
example: ops.log_uniform_candidate_sampler(Tensor([[1], [3]], ms.int64), 1, 3, False, 5)
