api: Tensor.transpose
about: The tensor with its axes in another order.
gradient: true
overload: by-order
like: ops.transpose
signature: "(*axes: ints = None)"
binder: operator
with: {axes: axes}
refuses:
- {when: {args: {axes: {is: int | np.int}}}, fault: binding, why: a lone axis must be in a tuple or list}
- rank-0
- empty-to-rearrange
changes:
- release: 2.2
  summary: A vector takes its one axis as a bare int.
  source: v2.2.0 mindspore/python/mindspore/_checkparam.py
  refuses: [rank-0, empty-to-rearrange]
- release: 2.3
  summary: Empty tensors, and those of rank 0, are accepted.
  source: core/ops/ops_func_impl/transpose.cc
  update:
    by-order:
      refuses:
      - {when: {args: {axes: {is: np.int}}}, fault: binding, why: a lone NumPy int must be in a tuple or list}
- release: 2.5
  summary: Two ints now name two axes to swap, so `transpose(0, 1)` transposes a matrix that it used to leave alone.
  source: api_def/transpose.yaml
  rows: [2.5/tensor-transpose]
  portable: permute(axes)
  binder: parser
  add: {swap: {signature: "(dim0: int, dim1: int)", op: swap_axes}}
  update: {by-order: {binder: parser, callback: "(*axes: ints | np.int | tuple[np.int] | list[np.int] = None)"}}
  deprecate: [by-order]
- release: 2.5
  when: graph
  summary: Compiled code accepts `axes=`.
  update: {by-order: {callback: none, refuses: []}}
- release: 2.5
  when: graph
  before: 2.8
  summary: Compiled code has no CPU kernel for `dim0=` and `dim1=`.
  update: {swap: {no_kernel: all}}
- release: 2.7.1
  summary: An axis can be a tensor. Two such axes name a whole order, and not a swap.
  add:
    by-tensors:
      like: by-order
      signature: "(*axes: ints | tensor)"
      refuses: [{when: {args: {axes: {is: tensor | np.int}}}, fault: binding, why: a lone axis must be a Python int}]
  order: [swap, by-order, by-tensors]
- release: 2.8
  summary: Two axes are swapped even if one of them is a tensor.
  update: {swap: {signature: "(dim0: int | tensor, dim1: int | tensor)"}}
examples:
- Tensor([[1, 2]]).transpose(axes=(1, 0))
- Tensor([[1, 2]]).transpose(Tensor(0), 1)
- Tensor([[1, 2, 3], [4, 5, 6]]).transpose(0, 1)
- Tensor([[[1, 2, 3]], [[4, 5, 6]]]).transpose(1, 0)
- Tensor([[1, 2, 3], [4, 5, 6]]).transpose(dim0=0, dim1=1)
