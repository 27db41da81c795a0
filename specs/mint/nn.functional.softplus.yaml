api: mint.nn.functional.softplus
since: 2.3
source: mint/nn/functional.py
like: ops.softplus
dtypes: floats
no_kernel: all
errors: {dtype: RuntimeError}
changes:
- {release: "2.10", summary: It has a CPU kernel., dtypes: floats - bfloat16, no_kernel: bfloat16}
example: mint.nn.functional.softplus(Tensor([-2, 1, 4], ms.float32))
