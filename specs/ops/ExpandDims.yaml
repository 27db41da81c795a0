api: ops.ExpandDims
form: class
gradient: true
like: ops.expand_dims
signature: "(input_x: tensor, axis: int | tensor, /)"
binder: operator
example: ops.ExpandDims()(Tensor([1, 2]), 0)
