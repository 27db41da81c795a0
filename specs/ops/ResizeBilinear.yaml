api: ops.ResizeBilinear
about: Images resized by linear interpolation along both axes.
form: class
accuracy: 8 ulp + sum
gradient: true
init: "(size: tuple[int] | list[int], align_corners: bool = False, half_pixel_centers: bool = False)"
signature: "(x: tensor, /)"
op: resize_images
with: {filter: linear}
dtypes: float16 + float32
changes:
- release: 2.3
  summary: "The class is gone. `ResizeBilinearV2` takes the size with the images."
  source: ops/operations/nn_ops.py
  remove: [main]
example: ops.ResizeBilinear((1, 6))(Tensor([[[[1, 2, 4, 3]]]], ms.float32))
