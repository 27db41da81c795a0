api: ops.binary_cross_entropy
about: The cross entropy between two probabilities of one event, element by element.
accuracy: 8 ulp + sum
gradient: true
signature: "(logits: tensor, labels: tensor, weight: tensor = None, reduction: str = 'mean')"
op: binary_cross_entropy
promote: same
dtypes: float16 + float32
no_kernel: bfloat16
errors: {no_kernel: TypeError}
refuses:
- {when: {empty: true}, fault: undefined, why: the kernel writes no result when there are no elements}
constant: [target, weight]
changes:
- release: 2.3
  summary: The labels get their gradient, where they got zeros.
  source: ccsrc/frontend/expander/bprop/grad_ops/grad_nn_ops.cc
  constant: [weight]
example: ops.binary_cross_entropy(Tensor([[1, 0], [1, 0]], ms.float32), Tensor([[1, 0], [1, 0]], ms.float32))
