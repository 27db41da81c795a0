api: ops.dstack
about: Tensors joined along their third axis, which vectors and matrices gain first.
gradient: true
like: ops.vstack
with: {raised_to: volume}
changes:
- release: 2.1
  summary: No tensor may be empty.
  source: function/math_func.py
  refuses:
  - {when: {empty: true}, fault: empty, why: a tensor has no elements}
- release: 2.5
  summary: The keyword `inputs` is now `tensors`, and a tensor may be empty again.
  source: function/math_func.py
  portable: dstack(inputs)
  signature: "(tensors: tuple[tensor] | list[tensor])"
  refuses: []
example: ops.dstack((Tensor([1, 2, 3], ms.float32), Tensor([1, 2, 3], ms.float32)))
