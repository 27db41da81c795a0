api: ops.ROIAlign
about: The mean of some interpolated points in each bin of each region of images.
form: class
accuracy: 8 ulp + sum
init: "(pooled_height: int, pooled_width: int, spatial_scale: float, sample_num: int = 2, roi_end_mode: int = 1)"
signature: "(features: tensor, rois: tensor, /)"
op: roi_align
promote: same
dtypes: float16 + float32
errors: {index: RuntimeError}
example: ops.ROIAlign(1, 2, 0.5)(Tensor([[[[1, 2], [3, 5]]]], ms.float32), Tensor([[0, 0, 0, 1, 1]], ms.float32))
