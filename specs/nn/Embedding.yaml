api: nn.Embedding
about: A layer that looks rows up in its table.
form: class
accuracy: equal
init: >-
  (vocab_size: int, embedding_size: int, use_one_hot: bool = False, embedding_table: any = 'normal',
  dtype: dtype = ms.float32, padding_idx: int = None)
parameters:
  embedding_table: {shape: [vocab_size, embedding_size], init: embedding_table, zero_row: padding_idx}
rereads: [use_one_hot]
signature: "(ids: tensor)"
op: embedding
with: {table: embedding_table, indices: ids, one_hot_dtype: dtype}
refuses:
- when: {args: {indices: {dtype: all - int32 - int64 - uint8}, use_one_hot: {equals: True}}}
  fault: dtype
  why: the ids are ints
changes:
- release: 2.3
  summary: With `use_one_hot`, uint8 ids are refused.
  source: core/ops/ops_func_impl/one_hot.cc
  refuses:
  - when: {args: {indices: {dtype: all - int32 - int64}, use_one_hot: {equals: True}}}
    fault: dtype
    why: the ids are ints
examples:
- nn.Embedding(2, 1, embedding_table=Tensor([[5], [7]], ms.float32))(Tensor([1, 0]))
- nn.Embedding(3, 2, False, 'ones', padding_idx=1)(Tensor([[1, 2]]))
- nn.Embedding(2, 1, True, 'ones')(Tensor([1], ms.uint8))
