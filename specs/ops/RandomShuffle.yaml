api: ops.RandomShuffle
form: class
like: ops.shuffle
init: "(seed: int = 0, seed2: int = 0)"
signature: "(x: tensor, /)"
example: ops.RandomShuffle()(Tensor([1, 2, 3], ms.float32))
