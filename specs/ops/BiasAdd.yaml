api: ops.BiasAdd
form: class
gradient: true
like: ops.bias_add
init: "(data_format: str = 'NCHW')"
signature: "(input_x: tensor, bias: tensor, /)"
changes:
- release: 2.3
  summary: The inputs may be passed by name.
  source: v2.3.0 mindspore/core/ops/ops_def/bias_add_op.yaml
  signature: "(input_x: tensor, bias: tensor)"
  init: "(data_format: str = 'NCHW')"
example: ops.BiasAdd()(Tensor([[1, 2]], ms.float32), Tensor([10, 20], ms.float32))
