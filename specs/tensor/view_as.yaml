api: Tensor.view_as
about: The same elements in the shape of another tensor.
gradient: true
signature: "(other: tensor)"
op: reshape_as
example: Tensor([1, 2, 3, 4]).view_as(Tensor([[0, 0], [0, 0]]))
