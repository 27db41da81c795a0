api: mint.nn.functional.softplus
about: log(1 + exp(beta * x)) / beta of each element, or x where beta * x is above a threshold.
since: 2.3
source: mint/nn/functional.py
gradient: true
like: ops.softplus
signature: "(input: tensor, beta: number = 1, threshold: number = 20)"
binder: operator
op: softplus
dtypes: floats
no_kernel: all
errors: {dtype: RuntimeError}
refuses: []
changes:
- {release: "2.10", summary: It has a CPU kernel., dtypes: floats - bfloat16, no_kernel: bfloat16}
example: mint.nn.functional.softplus(Tensor([-2, 1, 4], ms.float32))
