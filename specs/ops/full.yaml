api: ops.full
about: A tensor of a shape, with one value throughout.
gradient: true
signature: "(size: tuple | list, fill_value: number | complex | np.int | np.float | tensor, *, dtype: dtype = None)"
op: fill_shape
with: {fallback: ms.int64}
refuses: [wide-unsigned-fill]
constant: [value]
changes:
- release: 2.2
  summary: A tensor that is the value gets its gradient, where it got zero.
  source: function/array_func.py
  constant: []
- {release: 2.7, summary: "It can make uint16, uint32 and uint64 on the CPU.", refuses: []}
examples:
- ops.full((2,), 1, dtype=ms.uint16)
- ops.full((2,), 1.5)
