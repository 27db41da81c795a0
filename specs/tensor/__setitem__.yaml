api: Tensor.__setitem__
about: Writes a value into the elements that a subscript selects.
overload: subscript
signature: "(index: any, value: any, /)"
op: setitem
refuses:
- when: {dtype: all - complex64, args: {value: {dtype: complex64}}}
  fault: dtype
  why: &complex a complex value cannot be cast to another dtype
- {when: {dtype: all - complex128, args: {value: {dtype: complex128}}}, fault: dtype, why: *complex}
- when: {dtype: complex, args: {value: {is: tensor, dtype: all - complex}}}
  fault: dtype
  raises: RuntimeError
  why: a real tensor cannot be cast to a complex dtype
- int-index-at-rank-0
- listed-values-for-an-index-of-rank-0
changes:
- release: 2.1
  summary: A value can be cast from or to a complex dtype, where that raised.
  source: ccsrc/plugin/device/cpu/kernel/cast_cpu_kernel.cc
  refuses:
  - int-index-at-rank-0
  - listed-values-for-an-index-of-rank-0
  - when: {dtype: bfloat16, args: {index: {is: int | slice | tuple}}}
    fault: no_kernel
    why: the CPU cannot copy bfloat16 into a view
  - when: {dtype: bfloat16, args: {index: {is: tensor | list}}}
    fault: no_kernel
    raises: TypeError
    why: the CPU cannot scatter bfloat16
  - when: {dtype: bfloat16, args: {index: {is: ellipsis | None}, value: {is_not: tensor | list | tuple}}}
    fault: no_kernel
    raises: TypeError
    why: the CPU cannot fill bfloat16
- release: 2.2
  summary: >-
    Ints and forward slices write in place, so views see the change, and a Python float passes through float32. Other
    subscripts, a bare ellipsis among them, still give the tensor new storage.
  source: ccsrc/pybind_api/ir/tensor_index_py.cc
  with: {storage: kept_by_slices, block_copies: runs}
- release: 2.7
  summary: A NumPy scalar or a complex number as the value raises IndexError, not TypeError.
  errors: {mixed: IndexError}
- {release: 2.7.1, summary: "Assigning to an empty view raises, where it did nothing.", with: {empty_view: no_kernel}}
- release: 2.5
  when: ascend
  summary: Every subscript writes in place, and the value can no longer be a list or tuple.
  source: ops/composite/multitype_ops/_compile_utils.py
  signature: "(index: any, value: tensor | number, /)"
  with: {storage: kept, block_copies: none, list_ints: own_axis, open_reversal: allowed}
examples:
- x = Tensor([1], ms.int8); x[0:0] = 9; x
- x = Tensor([[1, 2]], ms.uint8); x[0, 0:1] = [9]; x
- x = Tensor([1, 2, 3], ms.float32); y = x.reshape(3, 1); y[:] = 9; x
- x = Tensor([1, 2, 3], ms.float32); y = x.reshape(3, 1); y[...] = 9; x
- x = Tensor([1, 2], ms.float64); x[0] = 0.1; x
