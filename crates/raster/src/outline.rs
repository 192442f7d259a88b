//! Which pixels of its bounds a job covers. Each row holds one run of them, its span.
//!
//! [`Outline::contains`] is the definition, which the reference asks at every pixel.
//! [`Outline::each_span`] solves it for the ends of each row, so vector loops test nothing.

use std::ops::Range;

use super::Rect;
use super::job::Plane;

/// Rows whose spans are found together, so that the compiler can do so with vectors.
const BATCH: usize = 8;

#[derive(Clone, Copy, Debug)]
pub(super) enum Outline {
    Whole,
    /// Within all four strips: a turned sprite, a triangle or a line.
    Convex([Strip; 4]),
    /// Where the squared distance from `centre` is above `inner` and at most `outer`.
    /// If there is a hole, the bounds lie to one side of the centre's left edge.
    Ring {
        centre: [i64; 2],
        inner: i64,
        outer: i64,
    },
}

/// The pixels between two parallel lines: those where a plane is in `0..len`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Strip {
    plane: Plane,
    len: i64,
}

impl Strip {
    /// Every pixel: it stands for edges that a shape does not have.
    pub const ALL: Self = Self { plane: Plane { origin: 0, per_x: 0, per_y: 0 }, len: 1 };

    #[inline(always)]
    pub fn new(plane: Plane, values: Range<i64>) -> Self {
        let plane = Plane { origin: plane.origin - values.start, ..plane };
        Self { plane, len: values.end - values.start }
    }

    /// Where `plane` is not negative.
    #[inline]
    pub fn one_sided(plane: Plane) -> Self {
        Self::new(plane, 0..1 << 53)
    }

    /// The columns that an upright strip covers, or the rows of a level one.
    #[inline(always)]
    pub fn extent(self) -> Range<i64> {
        let (step, origin) = (self.plane.per_x + self.plane.per_y, self.plane.origin);
        let origin = if step > 0 { origin } else { self.len - 1 - origin };
        -origin.div_euclid(step.abs())..(self.len - 1 - origin).div_euclid(step.abs()) + 1
    }
}

/// The first column of each row's span, and the first one past it. Spans may be inside out.
struct Spans {
    starts: [u32; BATCH],
    ends: [u32; BATCH],
}

impl Outline {
    pub fn contains(&self, x: usize, y: usize) -> bool {
        match *self {
            Self::Whole => true,
            Self::Convex(strips) => {
                strips.iter().all(|strip| (0..strip.len).contains(&strip.plane.at(x, y)))
            }
            Self::Ring { centre, inner, outer } => {
                let distance = (x as i64 - centre[0]).pow(2) + (y as i64 - centre[1]).pow(2);
                inner < distance && distance <= outer
            }
        }
    }

    /// An outline on its side, whose span in each row covers at least what this one does in a column
    /// of `width` pixels. The first column starts at `left`.
    #[inline(always)]
    pub fn by_columns(&self, left: i64, width: i64) -> Self {
        let Self::Convex(mut strips) = *self else { return Self::Whole };
        for strip in &mut strips {
            let Plane { origin, per_x, per_y } = strip.plane;
            let slack = (width - 1) * per_x;
            strip.plane = Plane {
                origin: origin + left * per_x + slack.max(0),
                per_x: per_y,
                per_y: width * per_x,
            };
            strip.len += slack.abs();
        }
        Self::Convex(strips)
    }

    /// Gives the first pixel and the length of each span that is not empty.
    #[inline(always)]
    pub fn each_span(&self, bounds: Rect, mut take: impl FnMut([usize; 2], usize)) {
        let (width, height) = (bounds.w as usize, bounds.h as usize);
        let mut edges = [Edges::default(); 4];
        if let Self::Convex(strips) = self {
            for (edges, strip) in edges.iter_mut().zip(strips) {
                *edges = Edges::of(strip);
            }
        }
        for batch in 0..height.div_ceil(BATCH) {
            let top = batch * BATCH;
            let spans = match *self {
                Self::Whole => Spans { starts: [0; BATCH], ends: [width as u32; BATCH] },
                Self::Convex(_) => convex_spans(&edges, top as i32, bounds.w.into()),
                Self::Ring { centre, inner, outer } => {
                    ring_spans(centre, inner, outer, top, width as i64)
                }
            };
            for (y, (&start, &end)) in (top..height).zip(spans.starts.iter().zip(&spans.ends)) {
                if start < end {
                    take([start as usize, y], (end - start) as usize);
                }
            }
        }
    }
}

/// Where rows enter and leave a strip: at the column `(edge - per_y * y) * columns_per_unit`,
/// rounded to the nearest.
///
/// The edges are moved out by a half, to where no pixel is. That column is then so far from a tie
/// that rounding errors cannot move it past one, and a level strip needs no case of its own: rows
/// cross its edges at infinity.
#[derive(Clone, Copy, Default)]
struct Edges {
    entry: f64,
    exit: f64,
    per_y: f64,
    columns_per_unit: f64,
}

impl Edges {
    #[inline(always)]
    fn of(&Strip { plane, len }: &Strip) -> Self {
        let (entry, exit) = if plane.per_x < 0 { (len, 0) } else { (0, len) };
        let edge = |value: i64| (2 * (value - plane.origin) - 1 + plane.per_x) as f64 * 0.5;
        let (per_y, columns_per_unit) = (plane.per_y as f64, 1.0 / plane.per_x as f64);
        Self { entry: edge(entry), exit: edge(exit), per_y, columns_per_unit }
    }
}

#[inline(always)]
fn convex_spans(strips: &[Edges; 4], top: i32, width: f64) -> Spans {
    let mut spans = Spans { starts: [0; BATCH], ends: [0; BATCH] };
    for row in 0..BATCH {
        let (y, mut start, mut end) = (f64::from(top + row as i32), 0.0, width);
        for edges in strips {
            start = larger((edges.entry - edges.per_y * y) * edges.columns_per_unit, start);
            end = smaller((edges.exit - edges.per_y * y) * edges.columns_per_unit, end);
        }
        (spans.starts[row], spans.ends[row]) =
            (whole(smaller(start, width)), whole(larger(end, 0.0)));
    }
    spans
}

// Unlike `f64::max`, `f64::min` and `as`, these three are one vector instruction each.

#[inline(always)]
fn larger(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

#[inline(always)]
fn smaller(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

/// Adding 2^52 leaves the nearest whole number in the low bits.
#[inline(always)]
fn whole(value: f64) -> u32 {
    (value + (1u64 << 52) as f64).to_bits() as u32
}

fn ring_spans([cx, cy]: [i64; 2], inner: i64, outer: i64, top: usize, width: i64) -> Spans {
    let mut spans = Spans { starts: [0; BATCH], ends: [0; BATCH] };
    for row in 0..BATCH {
        let rise = ((top + row) as i64 - cy).pow(2);
        let Some(reach) = (outer - rise).checked_isqrt() else { continue };
        let (start, end) = match (inner - rise).checked_isqrt() {
            None => (cx - reach, cx + reach + 1),
            Some(hole) if cx > 0 => (cx - reach, cx - hole),
            Some(hole) => (cx + hole + 1, cx + reach + 1),
        };
        spans.starts[row] = start.clamp(0, width) as u32;
        spans.ends[row] = end.clamp(0, width) as u32;
    }
    spans
}
