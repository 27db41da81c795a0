api: ops.fftshift
about: Rolls each of some axes by half its length, which moves the frequency 0 to the middle.
since: 2.3
source: function/__init__.py
gradient: true
signature: "(input: tensor, dim: ints = None)"
binder: operator
op: fourier_shift
example: ops.fftshift(Tensor([0, 1, 2, 3, 4], ms.float32))
