api: ops.diff
about: Each element less the one before it along an axis.
gradient: true
signature: "(x: tensor, n: int = 1, axis: int = -1, prepend: tensor = None, append: tensor = None)"
op: differences
dtypes: floats + signed + complex + uint8 - bfloat16
no_kernel: bfloat16
errors: {no_kernel: TypeError}
refuses:
- {when: {rank: 0}, fault: rank, raises: TypeError, why: it needs at least one axis}
- empty
- {when: {args: {n: {differs: 1}}}, fault: value, raises: RuntimeError, why: only the first difference is taken}
changes:
- {release: 2.6, summary: It takes bool., dtypes: all - uint16 - uint32 - uint64 - bfloat16}
example: ops.diff(Tensor([1, 2, 4], ms.float32))
