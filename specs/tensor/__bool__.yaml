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
examples:
  - "bool(Tensor([[1]]))"
