api: Tensor.gcd
changes:
  - release: "2.5.0"
    summary: The method is new.
    source: v2.5.0 mindspore/ops/api_def/gcd.yaml
    rows: [2.5/tensor-plain-methods]
    add:
      plain: {like: ops.gcd, signature: "(other: tensor)"}
