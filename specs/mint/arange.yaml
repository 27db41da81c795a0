api: mint.arange
about: Evenly stepped numbers from a start up to, but not including, an end.
since: 2.3
summary: New function that gives evenly spaced values. It has a kernel on Ascend only.
signature: "(start: number = 0, end: number = None, step: number = 1, *, dtype: dtype = None)"
op: arange
no_kernel: all
example: mint.arange(3)
