api: Tensor.copy_
about: Overwrites the elements with those of another tensor.
since: 2.4
summary: New method that overwrites the tensor with another. It has a kernel on Ascend only.
source: common/tensor.py
rows: [2.4/tensor-copy-inplace]
signature: "(src: tensor, non_blocking: bool = False)"
op: copy_into
ignore: [non_blocking]
no_kernel: all
errors: {shape: RuntimeError}
changes:
- {release: 2.6, summary: It works on the CPU., source: api_def/copy_.yaml, binder: parser, no_kernel: none}
example: x = Tensor([1.5, 2.5]); x.copy_(Tensor(0)); x
