api: ops.rfftfreq
about: The frequency of each term of `rfft` for `n` samples that lie `d` apart.
since: 2.4
source: function/__init__.py
like: ops.fftfreq
with: {half: output}
example: ops.rfftfreq(4, 0.125, ms.float32)
