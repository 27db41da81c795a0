api: ops.RandomCategorical
form: class
like: ops.random_categorical
init: "(dtype: dtype = ms.int64)"
signature: "(logits: tensor, num_sample: int | np.int | tensor, seed: int | np.int | tensor, /)"
example: ops.RandomCategorical()(Tensor([[1, 2], [3, 4]], ms.float32), 3, 1)
