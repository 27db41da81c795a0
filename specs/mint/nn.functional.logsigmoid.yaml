api: mint.nn.functional.logsigmoid
about: The logarithm of the sigmoid of each element.
since: 2.4
source: mint/nn/functional.py
accuracy: 4 ulp + sum
gradient: true
signature: "(input: tensor)"
op: log_sigmoid
dtypes: floats
no_kernel: floats
errors: {dtype: RuntimeError}
example: mint.nn.functional.logsigmoid(Tensor([-2, 1, 4], ms.float32))
