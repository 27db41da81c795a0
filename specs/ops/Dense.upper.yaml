api: ops.Dense
form: class
since: 2.2
source: ops/operations/nn_ops.py
gradient: true
like: ops.dense
signature: "(input: tensor, weight: tensor, bias: tensor = None)"
example: ops.Dense()(Tensor([[1, 2]], ms.float32), Tensor([[1, 10]], ms.float32), Tensor([5], ms.float32))
