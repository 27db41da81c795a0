api: Tensor.t
examples:
  - "Tensor([[1, 2, 3], [4, 5, 6]]).t()"
  - "Tensor([[[1, 2, 3]], [[4, 5, 6]]]).t()"
overloads:
  main: {like: ops.t, signature: "()"}
changes:
  - release: "2.5.0"
    when: ascend
    summary: On Ascend a tensor of rank 3 or more is refused again.
    source: v2.5.0 mindspore/ops/infer/ops_func_impl/t_ext.cc
    rows: [2.5/tensor-t]
    update:
      main:
        refuses:
          - {when: {rank: 3..}, fault: rank, why: it takes at most two axes}
