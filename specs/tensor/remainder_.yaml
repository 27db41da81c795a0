api: Tensor.remainder_
about: The in-place form of `remainder`.
since: 2.7
summary: The method is new. On the CPU it returns a new tensor and leaves this one unchanged.
like: ops.floor_mod
signature: "(other: tensor | number)"
binder: operator
changes:
- release: 2.7
  when: ascend
  summary: On Ascend the result is written into the tensor.
  source: the wheel of 2.7.0, mindspore/common/_tensor_docs.py
  in_place: true
example: x = Tensor([1.5, -4.0]); (x.remainder_(2), x)
