api: mint.full
about: A tensor of a shape, with one value throughout.
since: 2.3
summary: New function that fills a shape with one value. It has a kernel on Ascend only.
gradient: true
signature: "(size: tuple[int] | list[int], fill_value: number | tensor, *, dtype: dtype = None)"
op: full
no_kernel: all
example: mint.full((2,), 1.5)
