api: Tensor.__index__
overloads:
  main:
    signature: "()"
    kernel: python_int
    dtypes: signed + bool
    errors: {dtype: ValueError}
    refuses:
      - {when: {rank: 2..}, fault: rank, why: only a number or a vector of one element converts}
changes:
  - release: "2.6.0"
    summary: A tensor of one element converts at any rank, and unsigned integers do too.
    source: v2.6.0 mindspore/python/mindspore/common/tensor.py
    update:
      main: {dtypes: ints + bool, refuses: []}
examples:
  - "Tensor(1, ms.uint8).__index__()"
