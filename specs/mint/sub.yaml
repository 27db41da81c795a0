api: mint.sub
about: The difference of two operands, element by element. Where there is an `alpha`, it scales the second.
since: 2.3
gradient: true
overloads:
  unscaled: {like: mint.add, op: subtract}
  scaled: {like: mint.add/scaled, with: {sign: minus}}
example: mint.sub(Tensor([7, -3], ms.int32), Tensor([2, 2], ms.int32), alpha=2)
