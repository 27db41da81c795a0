api: Tensor.index_add
about: Adds a multiple of some slices into the tensor, at positions along an axis.
accuracy: 1 ulp + sum
gradient: true
overload: scaled
signature: "(dim: int, index: tensor, source: tensor, *, alpha: int | float = 1)"
op: add_scaled_along
promote: none
refuses:
- when: {args: {alpha: {is: bool | np.int | np.float | tensor, is_not: np.float64}}}
  fault: binding
  raises: AttributeError
  why: the factor must be a Python int or float
changes:
- release: 2.6
  summary: It also takes the arguments of `ops.index_add`.
  source: api_def/index_add.yaml
  binder: parser
  update: {scaled: {signature: "(dim: int, index: tensor, source: tensor, *, alpha: number = 1)"}}
  add: {plain: {mirrors: ops.index_add}}
  deprecate: [plain]
example: x = Tensor([1, 2, 3], ms.float32); x.index_add(0, Tensor([0, 2], ms.int32), Tensor([4, 5], ms.float32)); x
