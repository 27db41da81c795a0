api: ops.Softplus
about: log(1 + exp(x)) of each element.
form: class
accuracy: 4 ulp + sum
gradient: true
signature: "(input_x: tensor, /)"
op: softplus
dtypes: floats - bfloat16
example: ops.Softplus()(Tensor([-2, 1, 4], ms.float32))
