api: Tensor.__rmod__
examples:
  - "Tensor([2, 2]).__rmod__(Tensor(7))"
  - "7 % Tensor([2, 2], ms.int32)"
  - "[1, 2] % Tensor([2, 2], ms.int32)"
overloads:
  plain: {like: ops.floor_mod, signature: "(other: tensor | number)", binder: operator, kernel: floor_modulo_reflected}
  sequence: {like: plain, signature: "(other: list | tuple)", promote: first, scalars: exact}
changes:
  - release: "2.7.0"
    summary: The operand must be a number, and no longer a list, tuple or tensor.
    update:
      plain: {signature: "(other: number)"}
    remove: [sequence]

  - release: "2.8.0"
    summary: A tensor of rank 0 counts as a number.
    add:
      rank-0:
        like: plain
        signature: "(other: tensor)"
        refuses:
          - {when: {args: {y: {rank: 1..}}}, fault: binding, why: only a tensor of rank 0 counts as a number}
          - {when: {args: {y: {dtype: bfloat16}}}, fault: binding, why: a bfloat16 tensor does not count as a number}

  - release: "2.7.0"
    when: graph
    summary: In graph mode a list or tuple is still an operand.
    add:
      sequence: {like: plain, signature: "(other: list | tuple)", promote: first, scalars: exact}
