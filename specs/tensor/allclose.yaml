api: Tensor.allclose
examples:
  - "Tensor([1.5, -4.0]).allclose(Tensor([1.5, -4.0]))"
changes:
  - release: "2.5.0"
    summary: The method is new.
    source: v2.5.0 mindspore/ops/api_def/allclose.yaml
    rows: [2.5/tensor-allclose]
    binder: parser
    add:
      plain:
        like: ops.isclose
        signature: "(other: tensor, rtol: float | int = 1e-05, atol: float | int = 1e-08, equal_nan: bool = False)"
        callback: "(other, rtol: number = 1e-05, atol: number = 1e-08, equal_nan: bool = False)"
        kernel: allclose
