api: ops.Unique
form: class
gradient: true
like: ops.unique
signature: "(x: tensor, /)"
about: The distinct elements of a vector, and where each element is among them.
op: unique_of_vector
refuses:
- {when: {rank: 0}, fault: rank, raises: RuntimeError, why: it takes a vector}
- {when: {rank: 2..}, fault: rank, raises: RuntimeError, why: it takes a vector}
example: ops.Unique()(Tensor([3, 1, 3], ms.float32))
