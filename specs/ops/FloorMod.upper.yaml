api: ops.FloorMod
form: class
gradient: true
like: ops.floor_mod
signature: "(x: tensor | number, y: tensor | number, /)"
binder: operator
example: ops.FloorMod()(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
