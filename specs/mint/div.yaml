api: mint.div
since: 2.3
gradient: true
alias: ops.div
changes:
- release: 2.5
  summary: A number can no longer be passed by the keyword `other`.
  source: api_def/div.yaml
  portable: div(input, other, rounding_mode=rounding_mode)
  add:
    number: {mirrors: Tensor.div/number, callback: "(input, value, *, rounding_mode=None)"}
    number-rounded: {mirrors: Tensor.div/number-rounded, callback: "(input, value, *, rounding_mode=None)"}
  order: [number, number-rounded]
- release: 2.5
  when: graph
  before: 2.8
  summary: In graph mode a number as the divisor has no CPU kernel.
  update:
    number: {callback: none, no_kernel: all}
    number-rounded: {callback: none, no_kernel: all}
- release: 2.9
  summary: A number may be passed by the keyword `other` again.
  update:
    number: {callback: none}
    number-rounded: {callback: none}
- release: 2.6
  when: graph
  summary: Unlike `ops.div`, it divides two Python ints in float32 in graph mode too.
  remove: [folded]
examples:
- mint.div(Tensor([7, -3], ms.int32), Tensor([2, 2], ms.int32))
- mint.div(Tensor([7, -3], ms.int32), other=2)
