api: nn.ReplicationPad3d
about: A layer that extends the last three axes by the elements at the edges.
form: class
gradient: true
init: "(padding: int | tuple[int])"
signature: "(x: tensor)"
op: pad_images
with: {spatial: 3, batch: optional, mode: "'edge'"}
dtypes: all - bool - bfloat16
example: nn.ReplicationPad3d((2, 1, 0, 0, 0, 0))(Tensor([[[[1, 2, 4, 3]]]], ms.float32))
