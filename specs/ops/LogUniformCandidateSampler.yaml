api: ops.LogUniformCandidateSampler
form: class
like: ops.log_uniform_candidate_sampler
init: "(num_true: int = 1, num_sampled: int = 5, unique: bool = True, range_max: int = 5, seed: int = 0)"
signature: "(true_classes: tensor, /)"
example: ops.LogUniformCandidateSampler(1, 3, False, 5)(Tensor([[1], [3]], ms.int64))
