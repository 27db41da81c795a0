api: ops.batch_norm
about: Each channel normalised by running statistics or, in training, by those of the batch, which update them.
accuracy: 8 ulp + sum
gradient: true
signature: >-
  (input_x: tensor, running_mean: tensor, running_var: tensor, weight: tensor, bias: tensor, training: bool = False,
  momentum: float | np.float = 0.1, eps: float | np.float = 1e-5)
op: batch_norm
with: {scale: weight, offset: bias, mean: running_mean, variance: running_var}
dtypes: float16 + float32
requires: {scale: float16 + float32}
constant: [mean, variance]
changes:
- release: 2.3
  summary: A NumPy float32 is refused for `eps` and `momentum`.
  source: ops/operations/manually_defined/ops_def.py
  refuses:
  - numpy-epsilon
  - {when: {args: {momentum: {is: np.float, is_not: np.float64}}}, fault: binding, why: it takes a Python float}
- release: 2.5
  summary: "The running variance moves towards the unbiased variance of a batch, not the biased one."
  source: v2.5.0 mindspore/ops/kernel/cpu/mkldnn/batch_norm_cpu_kernel.cc
  with: {estimate: unbiased}
- {release: 2.8, summary: A NumPy float32 is taken again., refuses: []}
examples:
- >-
  ops.batch_norm(Tensor([[1], [2], [6]], ms.float32), Tensor([1], ms.float32), Tensor([4], ms.float32), Tensor([1],
  ms.float32), Tensor([1], ms.float32))
- >-
  v = Tensor([4.0]); y = ops.batch_norm(Tensor([[1], [2], [6]], ms.float32), Tensor([1.0]), v, Tensor([1.0]),
  Tensor([0.0]), True); (y, v)
