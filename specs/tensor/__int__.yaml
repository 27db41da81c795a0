api: Tensor.__int__
overloads:
  main:
    signature: "()"
    kernel: python_int
    refuses:
      - {when: {rank: 2..}, fault: rank, why: only a number or a vector of one element converts}
      - {when: {dtype: complex, rank: 0}, fault: dtype, why: a complex number is not real}
changes:
  - release: "2.6.0"
    summary: A tensor of one element converts at any rank, unless it is complex.
    source: v2.6.0 mindspore/python/mindspore/common/tensor.py
    update:
      main:
        refuses:
          - {when: {dtype: complex, args: {x: {len: 1}}}, fault: dtype, why: a complex number is not real}

  - release: "2.7.0"
    after: "2.0.0"
    when: graph
    summary: In graph mode a tensor of one element converts only at rank 0 or 1.
    update:
      main:
        refuses:
          - {when: {rank: 2..}, fault: rank, why: only a number or a vector of one element converts}
          - {when: {dtype: complex, args: {x: {len: 1}}}, fault: dtype, why: a complex number is not real}
examples:
  - "int(Tensor([[2.5]]))"
