api: mint.nn.functional.log_softmax
about: The logarithm of the softmax along an axis.
accuracy: 4 ulp + sum
since: 2.4
summary: New. The CPU has no kernel for it.
source: mint/nn/functional.py
gradient: true
overload: along-dim
signature: "(input: tensor, dim: int = None, *, dtype: dtype = None)"
binder: operator
op: log_softmax
with: {default_axis: by_rank, rank_0: one_lane}
dtypes: floats
no_kernel: floats
errors: {dtype: RuntimeError}
example: mint.nn.functional.log_softmax(Tensor([1.0, 2.0]), 0)
