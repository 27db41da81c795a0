api: Tensor.add_
about: The in-place form of `add`.
since: 2.4
summary: The method is new, and has a kernel only on Ascend.
source: common/tensor.py
rows: [2.4/tensor-add-inplace]
overloads:
  unscaled: {mirrors: mint.add, in_place: true, no_kernel: all}
  scaled: {mirrors: mint.add/scaled, in_place: true, no_kernel: all}
changes:
- release: 2.5
  summary: It works on the CPU, where it returns a new tensor and leaves this one unchanged.
  source: api_def/add_.yaml
  rows: [2.5/tensor-add_]
  in_place: false
  no_kernel: none
- release: 2.5
  when: graph
  summary: In graph mode the operand is cast to the tensor's dtype.
  promote: first
  dtypes: all - bool
- release: 2.5
  when: ascend
  summary: On Ascend the result is written into the tensor.
  source: api_def/add_.yaml
  rows: [2.5/tensor-add_]
  in_place: true
example: x = Tensor([1.5, -4.0]); (x.add_(2), x)
