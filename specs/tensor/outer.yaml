api: Tensor.outer
about: The product of each element of one vector with each of another.
since: 2.1
source: common/tensor.py
gradient: true
overloads: {vectors: {mirrors: ops.outer}}
changes:
- release: 2.5
  when: ascend
  summary: It takes only vectors of real numbers, and the result has the dtype of the first.
  source: infer/outer.cc
  rows: [2.5/tensor-outer]
  binder: parser
  add:
    operator:
      like: vectors
      dtypes: bool + signed + uint8 + floats
      result: {all: input}
      refuses: [factors-of-rank-0, factors-above-rank-1]
  deprecate: [vectors]
example: Tensor([1, 2], ms.int32).outer(Tensor([3.0, 4.0]))
