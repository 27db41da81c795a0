api: Tensor.__pos__
overloads: {plain: {signature: "()", op: positive, view: true}}
example: +Tensor([1, 2, 4], ms.int32)
