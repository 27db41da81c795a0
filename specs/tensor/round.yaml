api: Tensor.round
about: Each element rounded to the nearest, with halves going to the even neighbour.
gradient: true
overloads: {plain: {signature: "()", op: round, dtypes: int32 + int64 + floats - bfloat16}}
changes:
- release: 2.4
  summary: It takes `decimals`, which must be 0 on the CPU.
  source: v2.4.0 mindspore/ops/kernel/cpu/round_cpu_kernel.cc
  rows: [2.4/tensor-round-decimals]
  update:
    plain:
      signature: "(decimals: int | tensor = 0)"
      binder: operator
      errors: {dtype: RuntimeError}
      refuses:
      - {when: {args: {decimals: {is: bool}}}, fault: binding, why: a bool is not a number of decimals}
      - when: {args: {decimals: {is_not: tensor, differs: 0}}}
        fault: no_kernel
        why: the CPU rounds to whole numbers only
# Tried: 2.0.0 refuses it and the 2.5 nightly does not. What the compiler casts is not in the source of `Round`.
- release: 2.5
  after: 2.0
  when: graph
  summary: Graph mode also takes int16.
  dtypes: signed + floats - int8 - bfloat16
  errors: {dtype: TypeError}
examples:
- Tensor([0.5, 1.5, 2.5], ms.float32).round()
- Tensor([-1.5, 0.5, 2.0], ms.float32).round(0)
- Tensor([-1.5, 0.5, 2.0], ms.float32).round(1)
