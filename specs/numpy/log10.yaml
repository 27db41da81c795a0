api: numpy.log10
about: The logarithm to base 10 of each element.
accuracy: 4 ulp
gradient: true
like: numpy.log2
with: {base: 10}
example: mnp.log10(Tensor([1, 10, 100], ms.float32))
