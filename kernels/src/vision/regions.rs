//! Resampling regions of images to one size. Rows and columns are read independently.

use super::rows;
use crate::{DType, Fault, Result, Tensor, shape};

/// The positions along an axis that one result reads, each with its weight.
type Taps = Vec<(usize, f64)>;

/// The two positions around `point`, which lies within the axis.
fn between(point: f64) -> Taps {
    vec![(point.floor() as usize, 1.0 - point.fract()), (point.ceil() as usize, point.fract())]
}

fn blend(down: &Taps, across: &Taps, read: impl Fn(usize, usize) -> f64) -> f64 {
    let of_row = |row| across.iter().map(|&(column, weight)| weight * read(row, column)).sum::<f64>();
    down.iter().map(|&(row, weight)| weight * of_row(row)).sum()
}

fn batch_of_images(images: &Tensor) -> Result<[usize; 4]> {
    let lens = <[usize; 4]>::try_from(images.shape()).ok().filter(|_| !images.is_empty());
    lens.ok_or_else(|| Fault::Shape.because(format!("shape {:?} is no batch of images", images.shape())))
}

fn image_at(number: f64, batch: usize) -> Result<usize> {
    let is_there = (0.0..=batch as f64 - 1.0).contains(&number);
    is_there
        .then_some(number.round() as usize)
        .ok_or_else(|| Fault::Index.because(format!("there is no image {number}")))
}

/// Where [`crop_and_resize`] puts its points, and how it reads them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cropping {
    /// From one end of the box to the other.
    Bilinear,
    Nearest,
    /// At the centres of equal parts of the whole pixels that the box touches.
    BilinearInPixels,
}

impl Cropping {
    /// For point `at` of `count`. None if it is outside the image. float32 decides that, as it does in a build.
    fn taps(self, [from, to]: [f32; 2], len: usize, at: usize, count: usize) -> Result<Option<Taps>> {
        if self == Cropping::BilinearInPixels {
            let (first, last) = ((from * len as f32).trunc(), (to * len as f32).trunc());
            let span = (last - first + 1.0).max(1.0);
            let point = ((at as f32 + 0.5) * (span / count as f32) - 0.5).max(0.0).min(span - 1.0);
            let point = (f64::from(first) + f64::from(point)).max(0.0);
            let beyond = || Fault::Undefined.because("the box reaches past the image, and so does the kernel");
            return (point <= len as f64 - 1.0).then(|| Some(between(point))).ok_or_else(beyond);
        }
        let last = len as f32 - 1.0;
        let point = match count {
            1 => 0.5 * (from + to) * last,
            _ => from * last + at as f32 * ((to - from) * last / (count - 1) as f32),
        };
        let read = if self == Cropping::Nearest { point.round() } else { point };
        Ok((0.0..=last).contains(&point).then(|| between(read.into())))
    }
}

/// The `boxes` of `(batch, height, width, channels)`, as float32. A box is its top, left, bottom and right as shares of
/// the image that `sources` names. A point outside that is `fill`.
pub fn crop_and_resize(
    [images, boxes, sources]: [&Tensor; 3],
    [rows_out, columns_out]: [usize; 2],
    cropping: Cropping,
    fill: f64,
) -> Result<Tensor> {
    let ([batch, height, width, channels], boxes) = (batch_of_images(images)?, rows::<4>(boxes)?);
    if sources.shape() != [boxes.len()] {
        return Err(Fault::Shape.because(format!("{} boxes need as many images to be named", boxes.len())));
    }
    let (shape, pixels) = ([boxes.len(), rows_out, columns_out, channels], images.to_wide::<f64>());
    let mut out = Vec::with_capacity(shape::count(&shape)?);
    for (corners, source) in boxes.into_iter().zip(sources.to_wide()) {
        let (image, [top, left, bottom, right]) = (image_at(source, batch)?, corners.map(|it| it as f32));
        let along =
            |ends, len, count| (0..count).map(|at| cropping.taps(ends, len, at, count)).collect::<Result<Vec<_>>>();
        let (downs, acrosses) = (along([top, bottom], height, rows_out)?, along([left, right], width, columns_out)?);
        for taps in downs.iter().flat_map(|down| acrosses.iter().map(move |across| down.as_ref().zip(across.as_ref())))
        {
            out.extend((0..channels).map(|channel| {
                let read = |row, column| pixels[((image * height + row) * width + column) * channels + channel];
                taps.map_or(fill, |(down, across)| blend(down, across, read))
            }));
        }
    }
    Tensor::from_wide(DType::Float32, &shape, &out)
}

/// How [`roi_align`] divides a region.
#[derive(Clone, Copy, Debug)]
pub struct Alignment {
    /// From the regions' units to the images' pixels.
    pub scale: f64,
    /// Points along each side of a bin, or 0 for as many as it is whole pixels long.
    pub points: usize,
    /// Whether a region includes its right and bottom pixels. If not, it is at least one pixel long.
    pub includes_ends: bool,
}

/// The most points along a side of a bin.
const MAX_POINTS: usize = 1 << 16;

impl Alignment {
    /// For each of `bins` along an axis of `len`.
    fn taps(self, [from, to]: [f64; 2], len: usize, bins: usize) -> Result<Vec<Taps>> {
        let span =
            if self.includes_ends { (to + 1.0 - from) * self.scale } else { ((to - from) * self.scale).max(1.0) };
        let (bin, last) = (span / bins as f64, len as f64 - 1.0);
        let points = if self.points > 0 { self.points } else { bin as usize };
        if !(1..=MAX_POINTS).contains(&points) {
            let fault = if points == 0 { Fault::Undefined } else { Fault::Limit };
            return Err(fault.because(format!("a bin has {points} points along a side, and not 1 to {MAX_POINTS}")));
        }
        let of_bin = |at: usize| {
            let places =
                (0..points).map(|it| from * self.scale + bin * (at as f64 + (it as f64 + 0.5) / points as f64));
            let near = places.filter(|place| (-1.0..=last + 1.0).contains(place));
            near.flat_map(|place| between(place.clamp(0.0, last))).map(|(at, it)| (at, it / points as f64)).collect()
        };
        Ok((0..bins).map(of_bin).collect())
    }
}

/// The mean of each bin of each region of `(batch, channels, height, width)`. A region is the number of its image, then
/// its left, top, right and bottom.
pub fn roi_align(images: &Tensor, regions: &Tensor, bins: [usize; 2], alignment: Alignment) -> Result<Tensor> {
    let ([batch, channels, height, width], regions) = (batch_of_images(images)?, rows::<5>(regions)?);
    let (shape, pixels) = ([regions.len(), channels, bins[0], bins[1]], images.to_wide::<f64>());
    let mut out = Vec::with_capacity(shape::count(&shape)?);
    for [source, left, top, right, bottom] in regions {
        let downs = alignment.taps([top, bottom], height, bins[0])?;
        let acrosses = alignment.taps([left, right], width, bins[1])?;
        for plane in pixels.chunks(height * width).skip(image_at(source, batch)? * channels).take(channels) {
            for down in &downs {
                out.extend(
                    acrosses.iter().map(|across| blend(down, across, |row, column| plane[row * width + column])),
                );
            }
        }
    }
    Tensor::from_wide(images.dtype(), &shape, &out)
}
