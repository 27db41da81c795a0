api: Tensor.__bool__
overloads:
  main:
    signature: "()"
    kernel: python_bool
    refuses:
      - {when: {rank: 2..}, fault: rank, why: only a number or a vector of one element converts}
changes:
  - release: "2.5.0"
    summary: A tensor of one element converts at any rank.
    source: v2.5.0 mindspore/python/mindspore/common/tensor.py
    update:
      main: {refuses: []}

  - release: "2.7.0"
    after: "2.0.0"
    when: graph
    summary: In graph mode a tensor of one element converts only at rank 0 or 1.
    update:
      main:
        refuses:
          - {when: {rank: 2..}, fault: rank, why: only a number or a vector of one element converts}
examples:
  - "bool(Tensor([[1]]))"
