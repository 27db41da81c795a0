api: ops.L2Loss
about: Half the sum of the squares of the elements.
form: class
accuracy: 8 ulp + sum
gradient: true
signature: "(input_x: tensor, /)"
op: l2_loss
dtypes: floats - bfloat16
example: ops.L2Loss()(Tensor([[1, 2], [4, 3]], ms.float32))
