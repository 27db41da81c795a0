api: ops.count_nonzero
about: How many elements are not zero, along some axes.
gradient: true
signature: "(x: tensor, axis: ints = (), keep_dims: bool = False, dtype: dtype = ms.int32)"
op: count_nonzero
with: {axis_rule: repeatable}
dtypes: real - bfloat16
no_kernel: bfloat16
errors: {no_kernel: TypeError}
changes:
- {release: 2.1, summary: It takes complex numbers., source: function/math_func.py, dtypes: all - bool - bfloat16}
- release: 2.5
  summary: A repeated axis is now an error.
  source: v2.5.0 mindspore/ops/kernel/cpu/reduce_cpu_kernel.cc
  with: {axis_rule: distinct}
- release: 2.8
  summary: The axis may be whatever `ops.ReduceSum` takes.
  update:
    main:
      signature: "(x: tensor, axis: ints | tensor = (), keep_dims: bool = False, dtype: dtype = ms.int32)"
      binder: operator
examples:
- ops.count_nonzero(Tensor([[0, 5], [4, 2]], ms.float32), 1)
- ops.count_nonzero(Tensor([[0, 5], [4, 2]], ms.float32), (0, 0))
- ops.count_nonzero(Tensor([[0, 5], [4, 2]], ms.float32), Tensor(0))
