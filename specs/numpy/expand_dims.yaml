api: numpy.expand_dims
gradient: true
like: ops.expand_dims
signature: "(a: tensor, axis: ints)"
refuses:
- {when: {args: {axis: {len: 0}}}, fault: index, why: a sequence needs at least two axes}
- {when: {args: {axis: {len: 1}}}, fault: binding, why: a sequence needs at least two axes}
example: mnp.expand_dims(Tensor([1, 2, 3, 4]), (0, 2))
