api: Tensor.unique
changes:
  - release: "2.5.0"
    summary: The method exists, with no CPU kernel.
    source: v2.5.0 mindspore/ops/api_def/unique.yaml
    rows: [2.5/tensor-unique]
    add:
      sorted:
        like: mint.unique
        signature: "(sorted: bool = True, return_inverse: bool = False, return_counts: bool = False, dim: int = None)"
examples:
  - "Tensor([3, 1, 3]).unique(return_inverse=True)"
