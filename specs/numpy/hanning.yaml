api: numpy.hanning
about: The Hann window of a length, a raised cosine that ends at 0.
accuracy: 2 ulp
like: numpy.bartlett
with: {window: hanning}
example: mnp.hanning(5)
