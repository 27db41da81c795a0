api: Tensor.gcd
examples:
  - "Tensor([7, -3], ms.int32).gcd(Tensor([14, 9], ms.int32))"
changes:
  - release: "2.5.0"
    summary: The method is new.
    source: v2.5.0 mindspore/ops/api_def/gcd.yaml
    rows: [2.5/tensor-plain-methods]
    add:
      plain: {like: ops.gcd, signature: "(other: tensor)"}
