api: Tensor.__getitem__
about: The elements that a subscript selects.
gradient: true
overloads: {subscript: {signature: "(index: any, /)", op: getitem, view: true, errors: {no_kernel: TypeError}}}
changes:
- release: 2.2
  summary: Ints and forward slices give a view, which sees later writes to the tensor.
  source: ccsrc/pybind_api/ir/tensor_index_py.cc
  with: {slices: view}
- release: 2.3
  summary: An index tensor beside other entries may count from the back.
  source: ops/composite/multitype_ops/_compile_utils.py
  with: {negative: from_the_back}
- release: 2.7
  summary: A NumPy scalar inside a tuple raises IndexError, not TypeError.
  errors: {mixed: IndexError}
- release: 2.5
  when: graph
  summary: Assigning into the result leaves the tensor unchanged.
  with: {slices: copy, link: none}
- release: 2.5
  when: ascend
  summary: Assigning into the copy that a mask or index tensor gives no longer reaches the tensor, and False is a subscript.
  source: ops/composite/multitype_ops/_compile_utils.py
  with: {link: none, nothing: empty, bfloat16: copies_too}
examples:
- Tensor([1.0], ms.bfloat16)[0:0:-1]
- x = Tensor([[1, 2, 3], [4, 5, 6]], ms.float32); row = x[0]; x[0] = 9; row
- x = Tensor([1, 2, 3], ms.float32); picked = x[Tensor([True, False, True])]; picked[0] = 9; x
- Tensor([[1, 2, 3], [4, 5, 6]], ms.float32)[Tensor([1, 0]), 1:]
