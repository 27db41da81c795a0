api: Tensor.from_numpy
form: function
overloads:
  main:
    signature: "(array: np.array)"
    kernel: from_numpy
