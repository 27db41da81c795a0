api: mint.nn.functional.l1_loss
about: The magnitudes of the gaps between elements and their targets, or their mean or sum.
since: 2.4
source: mint/nn/functional.py
accuracy: 8 ulp + sum
gradient: true
signature: "(input: tensor, target: tensor, reduction: str = 'mean')"
op: l1_loss
dtypes: floats
no_kernel: floats
errors: {dtype: RuntimeError}
example: mint.nn.functional.l1_loss(Tensor([[1, 2], [4, 3]], ms.float32), Tensor([[0, 1], [1, 0]], ms.float32))
