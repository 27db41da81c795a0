api: mint.pow
about: The first operand raised to the power of the second, element by element.
accuracy: 2 ulp
since: 2.3
gradient: true
overloads: {plain: {like: ops.pow}}
changes:
- release: 2.5
  summary: With a number as an operand, complex tensors and negative integer exponents of integers are refused.
  source: mint/__init__.py
  add:
    number-exponent:
      like: number-base
      signature: "(input: tensor, exponent: number)"
      binder: operator
      refuses:
      - when: {dtype: ints, args: {x: {dtype: ints}, y: {within: ..-1}}}
        fault: value
        raises: RuntimeError
        why: an integer has no negative power
    number-base:
      like: plain
      signature: "(input: number, exponent: tensor)"
      binder: operator
      dtypes: signed + uint8 + floats - bfloat16
  order: [number-exponent, number-base]
# Tried: the 2.6 nightly lacks it, and is 1,483 commits older than v2.6.0.
- release: 2.7
  after: 2.5
  before: 2.8
  when: graph
  summary: In graph mode a number counts as an int64 or float32 tensor, so it widens the result.
  update: {number-base: {scalars: tensor, literal_ints: int64}}
examples:
- mint.pow(Tensor([7, -3], ms.int32), 2)
- mint.pow(Tensor([7, -3], ms.int32), -1)
