api: ops.RandomPoisson
form: class
like: ops.random_poisson
init: "(seed: int = 0, seed2: int = 0, dtype: dtype = ms.int64)"
signature: "(shape: tensor, rate: tensor, /)"
refuses: []
example: ops.RandomPoisson()(Tensor([3]), Tensor([1, 2], ms.int32))
