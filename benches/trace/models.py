"""Replays real models on the build that traced them, and mindyolo's YOLOv5 loss from 2.0.0 on 2.7."""

from __future__ import annotations

from typing import Any

from common import HERE, Bench

INSIDE = HERE / "models_inside.py"
MODELS = "resnet18 mobilenet_v2_035_96 mobilenet_v3_small_075 efficientnet_b0 shufflenet_v2_x0_5 squeezenet1_1"
MODELS += " regnet_x_200mf ghostnet_050 edgenext_xx_small mobilevit_xx_small"


def show(title: str, report: Any) -> None:
    print(f"{title}: {report['calls']} of {report['traced']} calls replayed, {len(report['findings'])} findings")
    for finding in report["findings"]:
        print("  {path}:{line} {kind} {call}: {before} -> {after}".format(**finding))
    for unjudged in report["unjudged"]:
        print("  not judged: {count} of {api}: {reason}".format(**unjudged))


def main() -> None:
    bench = Bench(__doc__)
    old, new = bench.python("2.0"), bench.python("2.7")
    bench.trace(old, "yolov5.trace", INSIDE, bench.install(old, "mindyolo==0.5.0"), "yolov5")
    show("YOLOv5 loss, 2.0.0 on 2.7.0", bench.replay("yolov5.trace", "--python", new))
    show("YOLOv5 loss, 2.0.0 on the reference for 2.7", bench.replay("yolov5.trace", "--release", "2.7"))
    packages = bench.install(new, "mindcv==0.3.0", "tqdm==4.67.1")
    for release, python in (("2.0.0", old), ("2.7.0", new)):
        bench.trace(python, f"training-{release}.trace", HERE / "training_inside.py", 20)
        show(f"training, {release} on itself", bench.replay(f"training-{release}.trace", "--python", python))
        bench.trace(python, f"mindcv-{release}.trace", INSIDE, packages, *MODELS.split())
        show(f"ten mindcv models, {release} on itself", bench.replay(f"mindcv-{release}.trace", "--python", python))


if __name__ == "__main__":
    main()
