api: ops.cond
about: The norm of each square matrix times that of its inverse.
since: 2.1
source: function/__init__.py
accuracy: 16 ulp + sum
gradient: true
signature: "(A: tensor, p: int | float | np.int | np.float | str | tensor = None)"
op: condition_number
with: {ord: p}
refuses:
- &tensor-order {when: {args: {ord: {is: tensor}}}, fault: undefined, why: the order is documented as a number}
- {when: {rank: 3..}, fault: binding, why: it takes one matrix}
changes:
- release: 2.2.14
  summary: "It takes a stack of matrices, and then gives float32."
  source: function/linalg_func.py
  refuses: [*tensor-order]
example: ops.cond(Tensor([[4, 1], [2, 3]], ms.float32))
