api: Tensor.item
about: One element as a Python number.
gradient: true
signature: "(index: int | np.int | tuple[int | np.int] = None)"
op: item
with: {gives: tensor}
refuses:
- item-of-a-matrix
- {when: {rank: 0, args: {index: {is: None}}}, fault: rank, why: without an index it needs a vector}
- {when: {rank: 1, args: {index: {is: np.int}}}, fault: index, why: &numpy-int a coordinate cannot be a NumPy int}
- {when: {args: {index: {is: "tuple[np.int]", len: 2..}}}, fault: index, why: *numpy-int}
changes:
- release: 2.2
  summary: Without an index it returns a Python number and no longer a tensor, and it takes rank 0 only that way.
  source: ops/composite/multitype_ops/_compile_utils.py
  with: {gives: tensor_if_indexed}
  refuses:
  - item-of-a-matrix
  - {when: {rank: 0, args: {index: {is_not: None}}}, fault: rank, why: a number has no index}
- release: 2.3
  summary: It returns a Python number with an index too, and takes one element at any rank.
  source: common/tensor.py
  with: {gives: number}
  refuses: []
- release: 2.3
  when: graph
  summary: In graph mode a tensor of one element still converts only at rank 0 or 1.
  source: ops/composite/multitype_ops/_compile_utils.py
  refuses: [item-of-a-matrix]
- release: 2.4
  when: mint
  summary: With the mint switch it takes no index, and more than one element raises RuntimeError.
  source: mint/__init__.py
  rows: [2.4/tensor-mint-item]
  signature: "()"
  errors: {shape: RuntimeError}
- {release: 2.5, summary: It no longer takes an index., source: common/tensor.py, signature: "()"}
examples:
- Tensor([1.5]).item()
- Tensor([1.5, 2.5]).item(1)
