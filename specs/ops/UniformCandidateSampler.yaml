api: ops.UniformCandidateSampler
form: class
like: ops.uniform_candidate_sampler
init: "(num_true: int, num_sampled: int, unique: bool, range_max: int, seed: int = 0, remove_accidental_hits: bool = False)"
signature: "(true_classes: tensor, /)"
example: ops.UniformCandidateSampler(1, 3, False, 5)(Tensor([[1], [3]], ms.int64))
