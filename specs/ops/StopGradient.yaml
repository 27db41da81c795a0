api: ops.StopGradient
form: class
gradient: true
like: ops.stop_gradient
signature: "(value: any, /)"
example: ops.StopGradient()(Tensor([1, 2, 3], ms.float32))
