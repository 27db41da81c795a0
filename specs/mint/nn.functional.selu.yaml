api: mint.nn.functional.selu
about: The exponential linear unit of each element, with the constants that keep a variance of 1.
since: 2.4
source: mint/nn/functional.py
accuracy: 3 ulp + sum
gradient: true
signature: "(input: tensor)"
op: selu
dtypes: floats
no_kernel: floats
errors: {dtype: RuntimeError}
example: mint.nn.functional.selu(Tensor([-2, 1, 4], ms.float32))
