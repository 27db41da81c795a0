api: ops.t
examples:
  - "ops.t(Tensor([[1, 2, 3], [4, 5, 6]]))"
  - "ops.t(Tensor([[[1, 2, 3]], [[4, 5, 6]]]))"
overloads:
  main:
    signature: "(input: tensor)"
    kernel: transpose_matrix
    view: true
    refuses:
      - {when: {rank: 3..}, fault: rank, why: it takes at most two axes}
changes:
  - release: "2.3.0"
    summary: A tensor of rank 3 or more is returned unchanged, where it used to be refused.
    source: v2.3.0 mindspore/python/mindspore/ops/function/math_func.py
    update:
      main: {refuses: []}
