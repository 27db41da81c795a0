api: numpy.average
about: The mean over some axes, with weights if there are any.
accuracy: 4 ulp + sum
gradient: true
signature: "(x: tensor, axis: int | tuple[int] = None, weights: tensor = None, returned: any = False)"
op: numpy_average
promote: none
refuses:
- when: {empty: true, args: {weights: {is: tensor}}}
  fault: undefined
  why: a reduction over no elements starts from whatever is in memory
example: mnp.average(Tensor([[1, 5], [4, 2]], ms.float32), 0, Tensor([1, 3], ms.float32))
