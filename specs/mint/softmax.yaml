api: mint.softmax
about: The exponentials of the elements, scaled to sum to 1 along an axis.
since: 2.3
gradient: true
overloads: {along-dim: {like: mint.nn.functional.softmax}}
changes:
- {release: 2.4, summary: Only `mint.nn.functional` has it., source: mint/__init__.py, remove: [along-dim]}
- release: 2.5
  summary: New.
  source: mint/__init__.py
  add:
    along-dim: {like: mint.nn.functional.softmax, signature: "(input: tensor, dim: int | None, *, dtype: dtype = None)"}
example: mint.softmax(Tensor([1.0, 1.0]), 0)
