api: mint.nn.functional.one_hot
about: For each index, a row that is on at that position and off elsewhere.
since: 2.3
source: mint/nn/functional.py
overload: encode
signature: "(tensor: tensor, num_classes: int = -1)"
op: one_hot
with: {no_depth: inferred}
no_kernel: all
requires: {indices: int32 + int64}
example: mint.nn.functional.one_hot(Tensor([2, 0]))
