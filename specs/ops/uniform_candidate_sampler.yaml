api: ops.uniform_candidate_sampler
about: Classes drawn uniformly, with the expected counts of the true classes and of those drawn.
accuracy: random
signature: >-
  (true_classes: tensor, num_true: int, num_sampled: int, unique: bool, range_max: int, seed: int = 0,
  remove_accidental_hits: bool = False)
op: candidate_sampler
dtypes: int32 + int64
refuses: [negative-seed]
example: ops.uniform_candidate_sampler(Tensor([[1], [3]], ms.int64), 1, 3, False, 5)
