api: Tensor.__pos__
about: The same elements, with their signs unchanged.
gradient: true
overloads: {plain: {signature: "()", op: positive, view: true}}
example: +Tensor([1, 2, 4], ms.int32)
