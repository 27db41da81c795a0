api: ops.unique
about: The distinct elements, and on request where each element is among them.
gradient: true
overload: first-seen
signature: "(input: tensor)"
op: unique_first_seen
dtypes: real - uint32 - uint64 - bfloat16
refuses:
- {when: {empty: true}, fault: undefined, why: the kernel returns an element that it never wrote}
backward: no_kernel
example: ops.unique(Tensor([3, 1, 3], ms.float32))
