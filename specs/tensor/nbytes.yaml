api: Tensor.nbytes
about: The bytes that all elements take.
form: property
signature: "()"
op: total_bytes
example: Tensor([[1, 2, 3], [4, 5, 6]], ms.int16).nbytes
