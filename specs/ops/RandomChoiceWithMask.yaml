api: ops.RandomChoiceWithMask
form: class
like: ops.choice_with_mask
init: "(count: int = 256, seed: int = 0, seed2: int = 0)"
signature: "(input_x: tensor, /)"
refuses:
- rank-0
- {when: {empty: true}, fault: undefined, why: the kernel divides by a length of 0}
example: ops.RandomChoiceWithMask(4)(Tensor([[True, False], [True, True]]))
