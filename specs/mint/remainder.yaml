api: mint.remainder
about: What is left after a division that rounds down, so it has the sign of the divisor.
since: 2.4
gradient: true
overload: plain
signature: "(input: tensor | number, other: tensor | number)"
binder: operator
op: floor_modulo
dtypes: real
no_kernel: real
refuses: [two-numbers]
changes:
- release: 2.5
  summary: It works on the CPU.
  source: api_def/remainder.yaml
  add: {plain: {like: ops.remainder, refuses: [two-numbers]}}
- {release: 2.5, when: graph, before: 2.7, summary: In graph mode it has no CPU kernel., no_kernel: all}
- release: 2.7
  when: graph
  summary: In graph mode it runs `%`, which rounds once.
  add:
    plain:
      like: ops.floor_mod
      signature: "(input: tensor | number, other: tensor | number)"
      binder: operator
      refuses: [two-numbers]
- release: 2.5
  when: ascend
  summary: Ascend has an operator for it, which rounds once.
  source: api_def/remainder.yaml
  op: floor_modulo
example: mint.remainder(Tensor([7, -3], ms.int32), 2)
