api: Tensor.isclose
overload: plain
like: ops.isclose
signature: "(x2: tensor, rtol: float = 1e-05, atol: float = 1e-08, equal_nan: bool = False)"
changes:
- release: 2.5
  summary: The operand may be passed by the keyword `other` too, but then a tolerance must be a float.
  source: api_def/isclose.yaml
  rows: [2.5/tensor-isclose]
  binder: parser
  add:
    by-other:
      like: plain
      signature: "(other: tensor, rtol: number = 1e-05, atol: number = 1e-08, equal_nan: bool = False)"
      refuses:
      - {when: {args: {rtol: {is: int | bool}}}, fault: binding, why: the operator reads only a float}
      - {when: {args: {atol: {is: int | bool}}}, fault: binding, why: the operator reads only a float}
  update:
    plain:
      signature: "(x2: tensor, rtol: float | int | bool = 1e-05, atol: float | int | bool = 1e-08, equal_nan: bool = False)"
      binder: python
  deprecate: [plain]
# Tried: its definitions are the same at v2.5.0 and v2.6.0, and the 2.6 nightly is older than the latter.
- release: 2.7
  after: 2.5
  summary: A tolerance may be an int or a bool with either keyword.
  update: {by-other: {refuses: []}}
examples:
- Tensor([1.5, -4.0]).isclose(x2=Tensor([1.5, -4.0]))
- Tensor([1.5, -4.0]).isclose(other=Tensor([2.0, 3.0]), atol=1)
