api: mint.nn.ReLU6
form: class
since: 2.5
gradient: true
like: mint.nn.functional.relu6
init: "(inplace: bool = False)"
signature: "(input: tensor)"
example: mint.nn.ReLU6()(Tensor([-2, 1, 4], ms.float32))
