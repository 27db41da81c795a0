api: ops.cast
about: The elements converted to another dtype.
gradient: true
signature: "(input: tensor | number | complex | np.int | np.float, dtype: dtype, /)"
op: cast
view: false
refuses:
- when: {dtype: complex64, args: {x: {is: tensor}, dtype: {dtype: all - complex64}}}
  fault: dtype
  why: &no-complex-source complex numbers cannot be cast
- when: {dtype: complex128, args: {x: {is: tensor}, dtype: {dtype: all - complex128}}}
  fault: dtype
  why: *no-complex-source
- when: {dtype: all - complex, args: {x: {is: tensor}, dtype: {dtype: complex}}}
  fault: no_kernel
  why: the CPU cannot cast to a complex dtype
changes:
- release: 2.1
  summary: "Complex numbers can be cast, and other dtypes can be cast to them."
  source: ccsrc/plugin/device/cpu/kernel/cast_cpu_kernel.cc
  refuses: []
- release: 2.4
  summary: The arguments may be passed by keyword.
  source: op_def/yaml/cast_op.yaml
  signature: "(input: tensor | number | complex | np.int | np.float, dtype: dtype)"
# Tried: `Cast.check_elim` reads alike at every tag.
- release: 2.5
  after: 2.0
  summary: A cast to the tensor's own dtype returns the tensor itself, so a write to the result reaches it.
  view: true
examples:
- ops.cast(Tensor([1 + 2j]), ms.float32)
- x = Tensor([1.5, 2.5]); y = ops.cast(x, ms.float32); y[0] = 9; x
