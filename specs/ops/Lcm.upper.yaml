api: ops.Lcm
form: class
like: ops.lcm
signature: "(x: tensor | number | np.bool | np.int, y: tensor | number | np.bool | np.int, /)"
example: ops.Lcm()(Tensor([7, 3, 2], ms.int32), Tensor([2, 3, 1], ms.int32))
