api: ops.glu
about: The first half of an axis, times the sigmoid of the second.
accuracy: 4 ulp + sum
gradient: true
signature: "(x: tensor, axis: int = -1)"
op: glu
binder: primitive
refuses:
- {when: {empty: true}, fault: empty, raises: TypeError, why: the tensor has no elements}
changes:
- {release: 2.3, summary: It takes a tensor with no elements., source: function/nn_func.py, refuses: []}
examples:
- ops.glu(Tensor([[-2, 1], [4, 3]], ms.float32))
- ops.glu(ops.zeros((0, 2), ms.float32))
