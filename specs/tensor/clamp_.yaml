api: Tensor.clamp_
about: Holds each element between two bounds, in place.
accuracy: equal
since: 2.5
binder: operator
overloads:
  numbers: {signature: "(min: number = None, max: number = None)", op: clamp_numbers, in_place: true, no_kernel: all}
  tensors:
    signature: "(min: tensor = None, max: tensor = None)"
    op: clamp_tensors
    promote: first
    in_place: true
    no_kernel: all
example: Tensor([1, 2, 4], ms.float32).clamp_(2, 3)
