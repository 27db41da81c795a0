api: ops.dropout
about: In training, zeroes each element with chance `p` and scales the rest by `1 / (1 - p)`.
accuracy: random
gradient: true
signature: "(input: tensor, p: float | int | np.float = 0.5, training: bool = True, seed: int | np.int | tensor = None)"
op: dropout
refuses:
- {when: {args: {seed: {within: ..-1}, training: {equals: True}}}, fault: value, why: a seed cannot be negative}
- {when: {args: {seed: {is: np.int | tensor}, training: {equals: True}}}, fault: binding, why: a seed must be a Python int}
example: ops.dropout(Tensor([1, 2], ms.float32), 0.0)
