api: Tensor.floor_divide_
about: The in-place form of `floor_divide`.
since: 2.6
summary: The method is new. On the CPU it returns a new tensor and leaves this one unchanged.
source: api_def/floor_divide_.yaml
like: ops.floor_div
signature: "(other: tensor | number)"
binder: operator
changes:
- release: 2.6
  when: ascend
  summary: On Ascend the result is written into the tensor.
  source: api_def/floor_divide_.yaml
  in_place: true
example: x = Tensor([1.5, -4.0]); (x.floor_divide_(2), x)
