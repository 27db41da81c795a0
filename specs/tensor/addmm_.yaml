api: Tensor.addmm_
about: The in-place form of `addmm`.
since: 2.4
source: common/tensor.py
rows: [2.4/tensor-addmm-inplace]
mirrors: ops.addmm
in_place: true
no_kernel: all
example: Tensor([[1.0]]).addmm_(Tensor([[2.0]]), Tensor([[3.0]]))
