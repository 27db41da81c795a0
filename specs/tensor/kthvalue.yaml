api: Tensor.kthvalue
since: 2.6
gradient: true
mirrors: mint.kthvalue
example: Tensor([3, 1, 2], ms.float32).kthvalue(2)
