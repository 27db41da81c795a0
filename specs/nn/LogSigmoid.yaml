api: nn.LogSigmoid
about: The logarithm of the sigmoid of each element.
form: class
accuracy: 4 ulp + sum
gradient: true
signature: "(input_x: tensor)"
op: log_sigmoid
with: {sigmoid_by: steps}
example: nn.LogSigmoid()(Tensor([-2, 1, 4], ms.float32))
