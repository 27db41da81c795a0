api: ops.Identity
form: class
gradient: true
like: ops.deepcopy
signature: "(input_x: tensor, /)"
example: ops.Identity()(Tensor([1, 2, 3], ms.float32))
