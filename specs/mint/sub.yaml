api: mint.sub
since: 2.3
overloads:
  unscaled: {like: mint.add, op: subtract}
  scaled: {like: mint.add/scaled, with: {sign: minus}}
example: mint.sub(Tensor([7, -3], ms.int32), Tensor([2, 2], ms.int32), alpha=2)
