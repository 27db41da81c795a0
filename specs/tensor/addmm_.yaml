api: Tensor.addmm_
examples:
  - "Tensor([[1.0]]).addmm_(Tensor([[2.0]]), Tensor([[3.0]]))"
changes:
  - release: "2.4.0"
    summary: New. The CPU has no kernel for it.
    source: v2.4.0 mindspore/python/mindspore/common/tensor.py
    rows: [2.4/tensor-addmm-inplace]
    add:
      scaled:
        like: ops.addmm
        signature: "(mat1: tensor, mat2: tensor, *, beta: number = 1, alpha: number = 1)"
        in_place: true
        no_kernel: all
