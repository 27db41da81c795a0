api: ops.EmbeddingLookup
about: The rows of a table at the given indices less an offset, with zeros for rows that it lacks.
form: class
gradient: true
signature: "(input_params: tensor, input_indices: tensor, offset: int | np.int, /)"
op: embedding_lookup
dtypes: bool + real - bfloat16
requires: {indices: int32 + int64}
refuses:
- {when: {rank: 3..}, fault: rank, why: the table has one axis or two}
- {when: {args: {indices: {rank: 0}}}, fault: rank, why: the indices need an axis}
- when: {dtype: all - int32 - float32, args: {offset: {is: tensor, dtype: all - int64}}}
  fault: undefined
  why: a narrower offset makes the table pass through another dtype
changes:
- release: 2.1
  summary: The offset may be a tensor.
  source: ops/operations/array_ops.py
  signature: "(input_params: tensor, input_indices: tensor, offset: int | np.int | tensor, /)"
example: ops.EmbeddingLookup()(Tensor([[1.0, 2.0], [3.0, 4.0]]), Tensor([2, 5]), 1)
