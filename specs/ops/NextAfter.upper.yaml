api: ops.NextAfter
form: class
gradient: true
like: ops.nextafter
signature: "(x: tensor, y: tensor, /)"
example: ops.NextAfter()(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
