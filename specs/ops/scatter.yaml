api: ops.scatter
about: The tensor with values written at the positions that an index names along an axis.
accuracy: exact
gradient: true
overload: elements
like: ops.tensor_scatter_elements
signature: "(input: tensor, axis: int, index: tensor, src: tensor)"
op: scatter
changes:
- release: 2.4
  summary: The source may be a Python float, and no tensor may be empty.
  source: function/array_func.py
  signature: "(input: tensor, axis: int | tensor, index: tensor, src: tensor | number)"
  refuses:
  - empty-target
  - {when: {args: {src: {len: 0}}}, fault: empty, raises: RuntimeError, why: the source is empty}
  - scatter-multiply
  - when: {args: {src: {is: int | bool | np.int | np.bool}}}
    fault: no_kernel
    raises: TypeError
    why: the CPU takes a number only as a float
- {release: 2.4, summary: The index may be int16., source: function/array_func.py, requires: {index: signed - int8}}
- {release: 2.8, summary: A NumPy int may stand for an int., update: {elements: {binder: operator}}}
examples:
- ops.scatter(Tensor([1, 2, 3], ms.float32), 0, Tensor([2]), 9.0)
- ops.scatter(Tensor([1.0, 2.0]), 0, Tensor([0], ms.int16), Tensor([4.0]))
