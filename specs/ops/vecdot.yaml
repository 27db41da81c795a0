api: ops.vecdot
about: The sums of products along an axis, with the first factor conjugated.
since: 2.1
source: function/__init__.py
accuracy: 2 ulp + sum
gradient: true
signature: "(x: tensor, y: tensor, *, axis: int = -1)"
op: vecdot
promote: none
example: ops.vecdot(Tensor([[1, 2], [3, 4]], ms.float32), Tensor([1, 2], ms.float32))
