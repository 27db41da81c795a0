api: mint.t
examples:
  - "mint.t(Tensor([[1, 2, 3], [4, 5, 6]]))"
changes:
  - release: "2.5.0"
    summary: The function is new.
    source: v2.5.0 mindspore/python/mindspore/mint/__init__.py
    add:
      main:
        signature: "(input: tensor)"
        kernel: transpose_matrix
        no_kernel: all
        errors: {rank: RuntimeError}
        refuses:
          - {when: {rank: 3..}, fault: rank, why: it takes at most two axes}
  - release: "2.7.1"
    summary: It works on the CPU, and swaps the first two axes at any rank from 2 on.
    update:
      main: {no_kernel: none, refuses: [], with: {higher_ranks: swapped}}
