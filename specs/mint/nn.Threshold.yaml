api: mint.nn.Threshold
form: class
since: 2.6
gradient: true
like: mint.nn.functional.threshold
init: "(threshold: number, value: number, inplace: bool = False)"
signature: "(input: tensor)"
example: mint.nn.Threshold(1, 7)(Tensor([-2, 1, 4], ms.float32))
