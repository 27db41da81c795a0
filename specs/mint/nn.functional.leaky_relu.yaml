api: mint.nn.functional.leaky_relu
about: Each element, times a slope where it is negative.
since: 2.3
source: mint/nn/functional.py
accuracy: 1 ulp
gradient: true
signature: "(input: tensor, negative_slope: number = 0.01)"
binder: operator
op: leaky_relu
dtypes: floats
no_kernel: floats
errors: {dtype: RuntimeError}
example: mint.nn.functional.leaky_relu(Tensor([-2, 1, 4], ms.float32))
