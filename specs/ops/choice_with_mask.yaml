api: ops.choice_with_mask
about: The coordinates of up to `count` true elements in a random order, and which rows hold one.
accuracy: random
signature: "(input_x: tensor, count: int = 256, seed: int | np.int = None)"
op: choice_with_mask
dtypes: bool
refuses:
- rank-0
- {when: {args: {seed: {is: np.int, differs: 0}}}, fault: binding, why: a seed but 0 must be a Python int}
- negative-seed
- {when: {empty: true}, fault: undefined, why: the kernel divides by a length of 0}
example: ops.choice_with_mask(Tensor([[True, False], [True, True]]), 4)
