api: Tensor.zero_
about: Overwrites every element with zero.
since: 2.4
summary: New method that sets every element to zero. It has a kernel on Ascend only.
source: common/tensor.py
rows: [2.4/tensor-zero-inplace]
signature: "()"
op: fill_into
with: {source: 0}
no_kernel: all
example: x = Tensor([1.5, 2.5]); x.zero_(); x
