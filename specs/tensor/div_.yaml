api: Tensor.div_
about: The in-place form of `div`.
since: 2.5
summary: The method is new. On the CPU it returns a new tensor and leaves this one unchanged.
source: api_def/div_.yaml
rows: [2.5/tensor-div_]
overloads:
  plain:
    like: ops.div
    signature: "(other: tensor | number, rounding_mode: None = None)"
    binder: operator
    callback: "(other, *, rounding_mode=None)"
  rounded:
    like: ops.div/rounded
    signature: "(other: tensor | number, rounding_mode: str)"
    binder: operator
    callback: "(other, *, rounding_mode=None)"
changes:
- release: 2.5
  when: graph
  summary: In graph mode the quotient has the tensor's dtype, and a `rounding_mode`, even None, has no CPU kernel.
  update:
    plain: {signature: "(other: tensor | number)", promote: first, dtypes: all - bool - bfloat16, cast: {}, result: {}}
    rounded: {callback: none, no_kernel: all}
  add:
    unrounded:
      like: plain
      signature: "(other: tensor | number, rounding_mode: None)"
      binder: operator
      no_kernel: all
- release: 2.5
  when: ascend
  summary: On Ascend the result is written into the tensor.
  source: api_def/div_.yaml
  rows: [2.5/tensor-div_]
  update:
    plain: {in_place: true, callback: none}
    rounded: {in_place: true, callback: none}
example: x = Tensor([1.5, -4.0]); (x.div_(2), x)
