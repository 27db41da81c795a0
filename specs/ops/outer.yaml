api: ops.outer
accuracy: ieee
examples:
  - "ops.outer(Tensor([[1, 2]], ms.int32), Tensor([3, 4], ms.int32))"
overloads:
  vectors:
    signature: "(input: tensor, vec2: tensor)"
    kernel: outer
    promote: none
    refuses:
      - {when: {args: {a: {rank: 0}}}, fault: rank, why: it takes two vectors}
      - {when: {args: {b: {rank: 0}}}, fault: rank, why: it takes two vectors}
      - {when: {args: {a: {rank: 2..}}}, fault: rank, why: it takes two vectors}
      - {when: {args: {b: {rank: 2..}}}, fault: rank, why: it takes two vectors}
changes:
  - release: "2.3.0"
    summary: "Ranks are no longer checked: the input is flattened into a column, and `vec2` broadcasts against that."
    source: v2.3.0 mindspore/python/mindspore/ops/function/math_func.py
    update:
      vectors: {refuses: []}
