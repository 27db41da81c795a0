api: Tensor.outer
examples:
  - "Tensor([1, 2], ms.int32).outer(Tensor([3.0, 4.0]))"
changes:
  - release: "2.2.0"
    summary: New.
    source: v2.2.0 mindspore/python/mindspore/common/tensor.py
    add:
      vectors: {like: ops.outer, signature: "(vec2: tensor)"}

  - release: "2.5.0"
    when: ascend
    summary: It takes only vectors of real numbers, and the result has the dtype of the first.
    source: v2.5.0 mindspore/ops/infer/ops_func_impl/outer.cc
    rows: [2.5/tensor-outer]
    binder: parser
    add:
      operator:
        like: vectors
        dtypes: bool + signed + uint8 + floats
        result: {all: input}
        refuses:
          - {when: {args: {a: {rank: 0}}}, fault: rank, why: it takes two vectors}
          - {when: {args: {b: {rank: 0}}}, fault: rank, why: it takes two vectors}
          - {when: {args: {a: {rank: 2..}}}, fault: rank, why: it takes two vectors}
          - {when: {args: {b: {rank: 2..}}}, fault: rank, why: it takes two vectors}
    deprecate: [vectors]
