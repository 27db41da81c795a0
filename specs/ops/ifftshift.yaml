api: ops.ifftshift
about: Rolls each of some axes back by half its length, which undoes `fftshift`.
since: 2.3
source: function/__init__.py
gradient: true
like: ops.fftshift
with: {inverse: True}
example: ops.ifftshift(Tensor([0, 1, 2, 3, 4], ms.float32))
