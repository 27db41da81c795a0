api: mint.t
about: The transpose of a matrix.
since: 2.5
summary: The function is new.
gradient: true
signature: "(input: tensor)"
op: transpose_matrix
no_kernel: all
errors: {rank: RuntimeError}
refuses: [above-rank-2]
changes:
- release: 2.7.1
  summary: It works on the CPU, and swaps the first two axes at any rank from 2 on.
  no_kernel: none
  refuses: []
  with: {higher_ranks: swapped}
example: mint.t(Tensor([[1, 2, 3], [4, 5, 6]]))
