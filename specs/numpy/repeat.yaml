api: numpy.repeat
about: Each element repeated along an axis, or by default in the flattened tensor.
gradient: true
signature: "(a: tensor | number | tuple | list, repeats: ints | tensor | np.int, axis: int | np.int | tensor = None)"
op: numpy_repeat
with: {method: "'Tensor.repeat'"}
promote: none
scalars: tensor
literal_ints: int32
changes:
- release: 2.6
  summary: It calls `repeat_interleave`, which takes a tensor of counts too.
  source: numpy/array_ops.py
  with: {method: "'Tensor.repeat_interleave'"}
examples:
- mnp.repeat(Tensor([1, 2, 4], ms.float32), 2)
- mnp.repeat(Tensor([1, 2, 4], ms.float32), Tensor([1, 0, 2]))
