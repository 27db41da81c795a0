api: Tensor.clone
about: A tensor with the same elements in storage of its own.
since: 2.5
summary: New method that copies the tensor. It has a kernel on Ascend only.
source: api_def/clone.yaml
rows: [2.5/tensor-clone]
gradient: true
binder: parser
overloads: {main: {signature: "()", op: copy, no_kernel: all}}
example: Tensor([1.5, 2.5]).clone()
