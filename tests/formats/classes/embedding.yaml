format: 1
api: nn.Embedding
form: class
init: "(vocab_size: int, embedding_size: int)"
parameters:
  embedding_table: {shape: [vocab_size, embedding_size]}
signature: "(ids: tensor)"
op: embedding_lookup
with: {table: embedding_table, indices: ids, offset: 0}
requires: {indices: int32 + int64}
