api: Tensor.from_numpy
form: function
overloads:
  main:
    signature: "(array: np.array)"
    kernel: from_numpy
examples:
  - "Tensor.from_numpy(np.array([1.5, 2.5]))"
