api: mint.nn.functional.softmax
about: The exponentials of the elements, scaled to sum to 1 along an axis.
since: 2.3
source: mint/nn/functional.py
gradient: true
overloads: {along-dim: {like: ops.softmax, signature: "(input: tensor, dim: int = None, dtype: dtype = None)"}}
changes:
- release: 2.10.0
  summary: With `dim=None` it works along axis 0 at ranks 1 and 3 and along axis 1 at others, and no longer the last.
  with: {default_axis: by_rank}
- {release: 2.10.0, summary: A tensor of rank 0 gives 1., with: {rank_0: one_lane}}
examples:
- mint.nn.functional.softmax(Tensor([[[1.0, 1.0]]]))
- mint.nn.functional.softmax(Tensor(2.0), 0)
