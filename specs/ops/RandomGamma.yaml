api: ops.RandomGamma
form: class
like: ops.random_gamma
init: "(seed: int = 0, seed2: int = 0)"
signature: "(shape: tensor, alpha: tensor, /)"
example: ops.RandomGamma()(Tensor([3]), Tensor([1, 2], ms.float32))
