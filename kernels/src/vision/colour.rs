//! Red, green and blue, and hue, saturation and value. A hue is a share of a turn.

use crate::{Fault, Result, Tensor};

type Pixel = [f64; 3];

/// `f` of each pixel of images whose last axis has the three channels.
pub fn recolour(images: &Tensor, f: impl Fn(Pixel) -> Pixel) -> Result<Tensor> {
    if images.shape().last() != Some(&3) {
        return Err(Fault::Shape.because(format!("the last axis of {:?} is not three channels", images.shape())));
    }
    let pixels: Vec<f64> = images.to_wide().as_chunks().0.iter().flat_map(|&pixel| f(pixel)).collect();
    Tensor::from_wide(images.dtype(), images.shape(), &pixels)
}

pub fn rgb_to_hsv([red, green, blue]: Pixel) -> Pixel {
    let value = red.max(green).max(blue);
    let range = value - red.min(green).min(blue);
    let sixths = match value {
        _ if range <= 0.0 => 0.0,
        _ if value == red => (green - blue) / range,
        _ if value == green => (blue - red) / range + 2.0,
        _ => (red - green) / range + 4.0,
    };
    [(sixths / 6.0).rem_euclid(1.0), if value > 0.0 { range / value } else { 0.0 }, value]
}

pub fn hsv_to_rgb([hue, saturation, value]: Pixel) -> Pixel {
    [5.0, 3.0, 1.0].map(|start| {
        let sixths = (start + 6.0 * hue).rem_euclid(6.0);
        value * (1.0 - saturation * sixths.min(4.0 - sixths).clamp(0.0, 1.0))
    })
}
