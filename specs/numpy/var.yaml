api: numpy.var
about: The variance over some axes.
accuracy: 4 ulp + sum
gradient: true
like: numpy.std
with: {method: "'Tensor.var'"}
example: mnp.var(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), 1)
