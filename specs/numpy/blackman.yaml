api: numpy.blackman
about: The Blackman window of a length, a sum of three cosines.
accuracy: 2 ulp
like: numpy.bartlett
with: {window: blackman}
example: mnp.blackman(5)
