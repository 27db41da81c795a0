api: mint.bmm
since: 2.3
gradient: true
like: ops.bmm
signature: "(input: tensor, mat2: tensor)"
refuses:
- {when: {rank: ..2}, fault: rank, why: the factors need rank 3}
- {when: {rank: 4..}, fault: rank, why: the factors need rank 3}
examples:
- mint.bmm(Tensor([[[1.0, 2.0]]]), Tensor([[[3.0], [4.0]]]))
- mint.bmm(Tensor([[1.0, 2.0]]), Tensor([[3.0], [4.0]]))
