api: numpy.logaddexp
about: The logarithm of the sum of two operands' exponentials.
accuracy: 4 ulp + sum
gradient: true
like: numpy.subtract
op: numpy_logaddexp
dtypes: floats + complex
examples:
- mnp.logaddexp(Tensor([0.0]), 0.0)
- mnp.logaddexp(Tensor([0.0]), 0)
