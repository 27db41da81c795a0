api: ops.repeat_interleave
about: The tensor with each slice along an axis repeated in its place.
gradient: true
signature: "(input: tensor, repeats: int, axis: int = None)"
op: repeat_in_pieces
refuses:
- {when: {args: {repeats: {equals: 0}}}, fault: value, why: the count must be positive}
changes:
- release: 2.1
  summary: There can be one count for each position, and a count can be 0.
  source: function/array_func.py
  signature: "(input: tensor, repeats: ints | tensor, axis: int = None)"
  refuses:
  - {when: {dtype: bfloat16, rank: 0}, fault: undefined, why: what becomes of it depends on the counts}
- {release: 2.6, summary: A lone count of 0 is refused., source: function/array_func.py, with: {lone_zero: refused}}
examples:
- ops.repeat_interleave(Tensor([[1, 2, 3], [4, 5, 6]]), [1, 2], 0)
- ops.repeat_interleave(Tensor([1, 2, 3, 4]), 0)
