api: mint.nn.ELU
form: class
since: 2.5
gradient: true
like: mint.nn.functional.elu
init: "(alpha: number = 1.0, inplace: bool = False)"
signature: "(input: tensor)"
example: mint.nn.ELU()(Tensor([-2, 1, 4], ms.float32))
