api: Tensor.unique
since: 2.5
summary: The method exists, with no CPU kernel.
source: api_def/unique.yaml
rows: [2.5/tensor-unique]
gradient: true
mirrors: mint.unique
example: Tensor([3, 1, 3]).unique(return_inverse=True)
