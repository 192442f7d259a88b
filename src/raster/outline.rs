//! Which pixels of its bounds a job covers. Each row holds one run of them, its span.
//!
//! [`Outline::contains`] is the definition, which the reference asks at every pixel.
//! [`Outline::spans`] solves it for the ends of each row, so vector loops test nothing.

use super::job::Plane;

/// Rows whose spans are found together, so that the compiler can do so with vectors.
pub(super) const BATCH: usize = 8;

#[derive(Clone, Copy, Debug)]
pub(super) enum Outline {
    Whole,
    /// Where no plane is negative: a turned sprite, a triangle or a line.
    Convex([Plane; 4]),
    /// Where the squared distance from `centre` is above `inner` and at most `outer`.
    /// If there is a hole, the bounds lie to one side of the centre's left edge.
    Ring {
        centre: [i64; 2],
        inner: i64,
        outer: i64,
    },
}

/// The first column of each row's span, and the first one past it. Spans may be inside out.
pub(super) struct Spans {
    pub starts: [u32; BATCH],
    pub ends: [u32; BATCH],
}

impl Outline {
    pub fn contains(&self, x: usize, y: usize) -> bool {
        match *self {
            Self::Whole => true,
            Self::Convex(edges) => edges.iter().all(|edge| edge.at(x, y) >= 0),
            Self::Ring { centre, inner, outer } => {
                let distance = (x as i64 - centre[0]).pow(2) + (y as i64 - centre[1]).pow(2);
                inner < distance && distance <= outer
            }
        }
    }

    /// The spans of the rows from `top` on, within `0..width`.
    #[inline(always)]
    pub fn spans(&self, top: usize, width: usize) -> Spans {
        match self {
            Self::Whole => Spans { starts: [0; BATCH], ends: [width as u32; BATCH] },
            Self::Convex(edges) => convex_spans(edges, top, width as f64),
            &Self::Ring { centre, inner, outer } => {
                ring_spans(centre, inner, outer, top, width as i64)
            }
        }
    }
}

/// Planes hold whole numbers under 2^52, so a quotient never rounds across a whole number.
#[inline(always)]
fn convex_spans(edges: &[Plane; 4], top: usize, width: f64) -> Spans {
    let (mut first, mut last) = ([0.0; BATCH], [width - 1.0; BATCH]);
    for edge in edges {
        let (at_top, per_x, per_y) = (edge.at(0, top) as f64, edge.per_x as f64, edge.per_y as f64);
        let at_left = |row: usize| at_top + per_y * row as f64;
        if edge.per_x > 0 {
            for (row, first) in first.iter_mut().enumerate() {
                *first = larger(*first, at_left(row) / -per_x);
            }
        } else {
            // An edge along the rows crosses them at infinity, on the side that its sign gives.
            let nudge = if edge.per_x == 0 { 0.5 } else { 0.0 };
            for (row, last) in last.iter_mut().enumerate() {
                *last = smaller(*last, (at_left(row) + nudge) / per_x.abs());
            }
        }
    }
    let mut spans = Spans { starts: [0; BATCH], ends: [0; BATCH] };
    for row in 0..BATCH {
        spans.starts[row] = whole(smaller(first[row], width).ceil());
        spans.ends[row] = whole(larger(last[row], -1.0).floor() + 1.0);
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

/// Adding 2^52 leaves a small whole number in the low bits.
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
