api: mint.clone
since: 2.5
summary: New function that copies a tensor. It has a kernel on Ascend only.
gradient: true
mirrors: Tensor.clone
example: mint.clone(Tensor([1.5, 2.5]))
