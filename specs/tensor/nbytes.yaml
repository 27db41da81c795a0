api: Tensor.nbytes
form: property
overloads:
  main:
    signature: "()"
    kernel: total_bytes
examples:
  - "Tensor([[1, 2, 3], [4, 5, 6]], ms.int16).nbytes"
