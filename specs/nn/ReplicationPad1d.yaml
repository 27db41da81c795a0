api: nn.ReplicationPad1d
about: A layer that extends the last axis by the elements at the edges.
form: class
gradient: true
init: "(padding: int | tuple[int])"
signature: "(x: tensor)"
op: pad_images
with: {spatial: 1, batch: optional, mode: "'edge'"}
dtypes: all - bool - bfloat16
example: nn.ReplicationPad1d((2, 1))(Tensor([[1, 2, 4, 3]], ms.float32))
