"""The networks to compare: a small model of each family, and the side of the image that it is given."""

from __future__ import annotations

import importlib
from typing import Any

# A model that takes any size gets a small image, and so does little work.
BY_SIDE = {
    64: "BiT_resnet50 convnextv2_atto densenet121 efficientnet_b0 ghostnet_050 googlenet mixnet_s mnasnet_050 "
    "mobilenet_v1_025 mobilenet_v2_035_96 mobilenet_v3_small_075 poolformer_s12 regnet_x_200mf repvgg_a0 res2net50 "
    "resnest14 resnet18 resnetv2_50 rexnet_09 seresnet18 shufflenet_v1_g3_05 shufflenet_v2_x0_5 skresnet18 "
    "squeezenet1_1 xception dbnet_resnet18 yolov8n",
    128: "mobilevit_xx_small",
    160: "cmt_tiny",
    224: "cait_xxs24_224 coat_lite_tiny convit_tiny crossvit_9 edgenext_xx_small mlp_mixer_s_p32 nasnet_a_4x1056 "
    "pit_ti pnasnet pvt_tiny pvt_v2_b0 swin_tiny visformer_tiny xcit_tiny_12_p16_224",
}
SIDES = {name: side for side, names in BY_SIDE.items() for name in names.split()}


def gain(name: str) -> float:
    """The variance of a convolution's weights times its fan-in, which must carry the image through many layers."""
    # With more, Visformer's logits reach millions and two real builds differ from each other by 1e-3.
    return 0.5 if name == "visformer_tiny" else 5 / 3


def yolov8n() -> dict[str, Any]:
    """mindyolo's wheel has no configurations. Each row is the source, the repeats, the layer and its arguments."""
    backbone: list[list[Any]] = [[-1, 1, "ConvNormAct", [64, 3, 2]]]
    for width, repeats in ((128, 3), (256, 6), (512, 6), (1024, 3)):
        backbone += [[-1, 1, "ConvNormAct", [width, 3, 2]], [-1, repeats, "C2f", [width, True]]]
    backbone.append([-1, 1, "SPPF", [1024, 5]])
    head: list[list[Any]] = []
    up, down = ["Upsample", [None, 2, "nearest"]], "ConvNormAct"
    steps: list[Any] = [(up, 6, 512), (up, 4, 256), ([down, [256, 3, 2]], 12, 512), ([down, [512, 3, 2]], 9, 1024)]
    for resize, joined, width in steps:
        head += [[-1, 1, *resize], [[-1, joined], 1, "Concat", [1]], [-1, 3, "C2f", [width]]]
    head.append([[15, 18, 21], 1, "YOLOv8Head", ["nc", "reg_max", "stride"]])
    scale = {"depth_multiple": 0.33, "width_multiple": 0.25, "max_channels": 1024}
    return {**scale, "reg_max": 16, "stride": [8, 16, 32], "backbone": backbone, "head": head}


def make(name: str) -> Any:
    """The network, made by its project's own code."""
    if name == "yolov8n":
        config = importlib.import_module("mindyolo.utils.config").Config(yolov8n())
        return importlib.import_module("mindyolo").create_model("yolov8", config)
    if name == "dbnet_resnet18":
        return importlib.import_module("mindocr.models.det_dbnet").dbnet_resnet18(pretrained_backbone=False)
    return importlib.import_module("mindcv").create_model(name)
