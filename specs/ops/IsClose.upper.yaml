api: ops.IsClose
form: class
like: ops.isclose
init: "(rtol: float = 1e-05, atol: float = 1e-08, equal_nan: bool = True)"
signature: "(x: tensor, y: tensor, /)"
changes:
- release: 2.3
  summary: A tolerance may be an int or a bool.
  source: function/math_func.py
  init: "(rtol: number = 1e-05, atol: number = 1e-08, equal_nan: bool = True)"
- release: 2.5
  summary: "`equal_nan` defaults to False."
  source: op_def/yaml/isclose_op.yaml
  init: "(rtol: number = 1e-05, atol: number = 1e-08, equal_nan: bool = False)"
examples:
- ops.IsClose()(Tensor([1.5, nan], ms.float32), Tensor([1.5, nan], ms.float32))
- ops.IsClose(atol=1)(Tensor([1, 2, 4], ms.float32), Tensor([3, 1, 2], ms.float32))
