api: Tensor.from_numpy
about: A tensor made from a NumPy array.
form: function
signature: "(array: np.array)"
op: from_numpy
example: Tensor.from_numpy(np.array([1.5, 2.5]))
