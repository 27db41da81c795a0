api: mint.nn.Hardtanh
form: class
since: 2.5
gradient: true
like: mint.nn.functional.hardtanh
init: "(min_val: number = -1.0, max_val: number = 1.0, inplace: bool = False)"
signature: "(input: tensor)"
example: mint.nn.Hardtanh()(Tensor([-2, 1, 4], ms.float32))
