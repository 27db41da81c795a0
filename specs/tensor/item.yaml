api: Tensor.item
overloads:
  main:
    signature: "(index: int | np.int | tuple[int | np.int] = None)"
    kernel: item
    with: {gives: tensor}
    refuses:
      - &matrix {when: {rank: 2.., args: {index: {is: None}}}, fault: rank, why: without an index it needs a vector}
      - {when: {rank: 0, args: {index: {is: None}}}, fault: rank, why: without an index it needs a vector}
      - {when: {rank: 1, args: {index: {is: np.int}}}, fault: index, why: &numpy-int a coordinate cannot be a NumPy int}
      - {when: {args: {index: {is: "tuple[np.int]", len: 2..}}}, fault: index, why: *numpy-int}
changes:
  - release: "2.2.0"
    summary: Without an index it returns a Python number and no longer a tensor, and it takes rank 0 only that way.
    source: v2.2.0 mindspore/python/mindspore/ops/composite/multitype_ops/_compile_utils.py
    update:
      main:
        with: {gives: tensor_if_indexed}
        refuses:
          - *matrix
          - {when: {rank: 0, args: {index: {is_not: None}}}, fault: rank, why: a number has no index}

  - release: "2.3.0"
    summary: It returns a Python number with an index too, and takes one element at any rank.
    source: v2.3.0 mindspore/python/mindspore/common/tensor.py
    update:
      main: {with: {gives: number}, refuses: []}

  - release: "2.4.0"
    when: mint
    summary: With the mint switch it takes no index, and more than one element raises RuntimeError.
    source: v2.4.0 mindspore/python/mindspore/mint/__init__.py
    rows: [2.4/tensor-mint-item]
    update:
      main: {signature: "()", errors: {shape: RuntimeError}}

  - release: "2.5.0"
    summary: It no longer takes an index.
    source: v2.5.0 mindspore/python/mindspore/common/tensor.py
    update:
      main: {signature: "()"}

  - release: "2.7.0"
    after: "2.0.0"
    when: graph
    summary: In graph mode a tensor of one element converts only at rank 0 or 1.
    update:
      main:
        refuses:
          - {when: {rank: 2..}, fault: rank, why: only a number or a vector of one element converts}
examples:
  - "Tensor([1.5]).item()"
  - "Tensor([1.5, 2.5]).item(1)"
