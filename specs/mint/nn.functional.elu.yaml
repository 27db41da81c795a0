api: mint.nn.functional.elu
about: Each positive element, and alpha * (exp(x) - 1) of the others.
since: 2.3
source: mint/nn/functional.py
accuracy: 2 ulp + sum
gradient: true
signature: "(input: tensor, alpha: number = 1.0, inplace: bool = False)"
op: elu
dtypes: floats
no_kernel: floats
errors: {dtype: RuntimeError}
examples:
- mint.nn.functional.elu(Tensor([-2, 1, 4], ms.float32))
- mint.nn.functional.elu(Tensor([-2, 1, 4], ms.float32), inplace=False)
