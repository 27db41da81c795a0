api: Tensor.mul_
about: The in-place form of `mul`.
since: 2.5
summary: The method is new. On the CPU it returns a new tensor and leaves this one unchanged.
source: api_def/mul_.yaml
rows: [2.5/tensor-mul_]
mirrors: ops.mul
changes:
- release: 2.5
  when: ascend
  summary: On Ascend the result is written into the tensor.
  source: api_def/mul_.yaml
  rows: [2.5/tensor-mul_]
  in_place: true
example: x = Tensor([1.5, -4.0]); (x.mul_(2), x)
