api: numpy.stack
about: Some tensors joined along a new axis.
gradient: true
signature: "(arrays: tuple[tensor] | list[tensor] | tensor, axis: int | np.int = 0)"
op: numpy_stack
promote: none
errors: {zero_division: ZeroDivisionError}
refuses:
- {when: {args: {arrays: {is: tuple | list}, axis: {is: np.int}}}, fault: binding, why: the axis is a Python int}
example: mnp.stack((Tensor([1, 2, 4], ms.float32), Tensor([3, 2, 1], ms.float32)))
