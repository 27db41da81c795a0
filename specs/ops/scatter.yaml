api: ops.scatter
accuracy: exact
overloads:
  elements:
    like: ops.tensor_scatter_elements
    signature: "(input: tensor, axis: int, index: tensor, src: tensor)"
    kernel: scatter
changes:
  - release: "2.4.0"
    summary: The source may be a Python float, and no tensor may be empty.
    source: v2.4.0 mindspore/python/mindspore/ops/function/array_func.py
    update:
      elements:
        signature: "(input: tensor, axis: int | tensor, index: tensor, src: tensor | number)"
        refuses:
          - {when: {args: {x: {len: 0}}}, fault: empty, raises: RuntimeError, why: the input is empty}
          - {when: {args: {src: {len: 0}}}, fault: empty, raises: RuntimeError, why: the source is empty}
          - {when: {args: {reduce: {equals: "'multiply'"}}}, fault: no_kernel, why: the CPU only replaces or adds}
          - when: {args: {src: {is: int | bool | np.int | np.bool}}}
            fault: no_kernel
            raises: TypeError
            why: the CPU takes a number only as a float
  - release: "2.5.0"
    after: "2.0.0"
    summary: The index may be int16.
    update:
      elements:
        requires: {index: signed - int8}
  - release: "2.8.0"
    summary: A NumPy int may stand for an int.
    update:
      elements: {binder: operator}
examples:
  - "ops.scatter(Tensor([1, 2, 3], ms.float32), 0, Tensor([2]), 9.0)"
  - "ops.scatter(Tensor([1.0, 2.0]), 0, Tensor([0], ms.int16), Tensor([4.0]))"
