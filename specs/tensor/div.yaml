api: Tensor.div
about: The quotient of two operands, element by element, rounded as `rounding_mode` says.
gradient: true
overloads:
  plain: {like: ops.div, signature: "(value: tensor | number, *, rounding_mode: None = None)", binder: operator}
  rounded: {like: ops.div/rounded, signature: "(value: tensor | number, *, rounding_mode: any)", binder: operator}
changes:
- release: 2.5
  summary: The keyword `value` is now `other`, and a number can be passed by neither.
  source: api_def/div.yaml
  rows: [2.5/tensor-div]
  portable: div(value, rounding_mode=rounding_mode)
  add:
    number:
      like: plain
      signature: "(other: number, *, rounding_mode: None = None)"
      binder: operator
      callback: "(value, *, rounding_mode=None)"
    number-rounded:
      like: rounded
      signature: "(other: number, *, rounding_mode: str)"
      binder: operator
      callback: "(value, *, rounding_mode=None)"
  update:
    plain: {signature: "(other: tensor, *, rounding_mode: None = None)"}
    rounded: {signature: "(other: tensor, *, rounding_mode: str)"}
- release: 2.5
  when: graph
  before: 2.9
  summary: In graph mode a number may be passed by the keyword `other`.
  source: api_def/div.yaml
  update:
    number: {callback: none}
    number-rounded: {callback: none}
- release: 2.5
  when: ascend
  before: 2.9
  summary: On Ascend a number may be passed by the keyword `other`.
  source: api_def/div.yaml
  update:
    number: {callback: none}
    number-rounded: {callback: none}
- release: 2.9
  summary: A number may be passed by the keyword `other`, and divides a uint16, uint32 or uint64 tensor.
  update: {number: {callback: none, promote: tabled-quotient, scalars: float32, refuses: []}}
- release: 2.9
  summary: A number with a `rounding_mode` has no CPU kernel.
  update: {number-rounded: {callback: none, scalars: float32, no_kernel: all, refuses: []}}
- release: 2.9
  when: graph
  summary: In graph mode a number with a `rounding_mode` still works.
  update: {number-rounded: {no_kernel: none}}
examples:
- Tensor([7, -3], ms.int32).div(Tensor([2, 2], ms.int32))
- Tensor([7, -3], ms.int32).div(other=2)
- Tensor([7, -3], ms.int32).div(2, rounding_mode='floor')
