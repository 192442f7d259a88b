//! The cells that an object covers.

use std::f64::consts::TAU;

use super::model::Object;
use crate::sim::blueprint::Point;

/// The corners of the polygon that stands for an ellipse.
const ELLIPSE_CORNERS: u32 = 24;

/// An object's outline, in cells from the level's top left.
pub(super) struct Shape {
    corners: Vec<[f64; 2]>,
    pub is_line: bool,
}

impl Shape {
    /// `held_at` is the share of its box that lies left of and above its place. `to_cells` takes
    /// a point in the layer's pixels.
    pub fn of(
        object: &Object,
        pattern: &Object,
        held_at: [f64; 2],
        to_cells: impl Fn([f64; 2]) -> [f64; 2],
    ) -> Self {
        let size = [object.width.or(pattern.width), object.height.or(pattern.height)]
            .map(Option::unwrap_or_default);
        let in_box =
            |share: [f64; 2]| [0, 1].map(|axis| (share[axis] - held_at[axis]) * size[axis]);
        let drawn = [object, pattern]
            .into_iter()
            .flat_map(|it| [(&it.polygon, false), (&it.polyline, true)]);
        let (corners, is_line): (Vec<_>, _) = match drawn
            .into_iter()
            .find(|(points, _)| !points.is_empty())
        {
            Some((points, is_line)) => (points.iter().map(|it| [it.x, it.y]).collect(), is_line),
            None if object.ellipse || pattern.ellipse => {
                let on_rim =
                    |corner| libm::sincos(TAU * f64::from(corner) / f64::from(ELLIPSE_CORNERS));
                let rim = (0..ELLIPSE_CORNERS).map(on_rim);
                (rim.map(|(sin, cos)| in_box([0.5 + cos / 2.0, 0.5 + sin / 2.0])).collect(), false)
            }
            None => ([[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]].map(in_box).into(), false),
        };
        let (sin, cos) =
            libm::sincos(object.rotation.or(pattern.rotation).unwrap_or(0.0).to_radians());
        let place = |[x, y]: [f64; 2]| {
            to_cells([object.x + x * cos - y * sin, object.y + x * sin + y * cos])
        };
        Self { corners: corners.into_iter().map(place).collect(), is_line }
    }

    /// The least and the greatest place along an axis.
    fn span(&self, axis: usize) -> [f64; 2] {
        let places = self.corners.iter().map(|corner| corner[axis]);
        [places.clone().fold(f64::INFINITY, f64::min), places.fold(f64::NEG_INFINITY, f64::max)]
    }

    pub fn middle(&self) -> Point {
        [0, 1].map(|axis| (self.span(axis).iter().sum::<f64>() / 2.0).floor() as i32)
    }

    /// The cell in which it stands, even if it sinks a little into the one below.
    pub fn foot(&self) -> Point {
        let [top, bottom] = self.span(1);
        [self.middle()[0], (bottom - ((bottom - top) / 2.0).clamp(0.01, 0.5)).floor() as i32]
    }

    /// An upper bound on the steps that [`Self::cells`] takes.
    pub fn cost(&self, size: Point) -> u64 {
        let [across, down] = [0, 1].map(|axis| self.within(axis, size).count() as u64 + 1);
        across * down + self.corners.len() as u64 * 2 * (across + down)
    }

    fn within(&self, axis: usize, size: Point) -> std::ops::Range<i32> {
        let [least, most] = self.span(axis).map(|it| it.clamp(0.0, size[axis].into()));
        least.floor() as i32..most.ceil() as i32
    }

    /// The cells of a grid of `size` whose middles it holds. If it is too thin to hold any, or is a
    /// line, those that it passes through.
    pub fn cells(&self, size: Point) -> Vec<Point> {
        let closing = self.corners.first().filter(|_| !self.is_line);
        let edges = self.corners.iter().zip(self.corners.iter().skip(1).chain(closing));
        let mut cells = Vec::new();
        for row in self.within(1, size).filter(|_| !self.is_line) {
            let y = f64::from(row) + 0.5;
            let crossing = edges.clone().filter(|(from, to)| (from[1] <= y) != (to[1] <= y));
            let at = |(from, to): (&[f64; 2], &[f64; 2])| {
                from[0] + (y - from[1]) / (to[1] - from[1]) * (to[0] - from[0])
            };
            let mut cols: Vec<_> =
                crossing.map(|edge| at(edge).clamp(0.0, size[0].into()).round() as i32).collect();
            cols.sort_unstable();
            cells.extend(cols.chunks_exact(2).flat_map(|run| run[0]..run[1]).map(|col| [col, row]));
        }
        if cells.is_empty() {
            let most_steps = 2 * (self.within(0, size).count() + self.within(1, size).count() + 1);
            for (from, to) in edges {
                let length = (to[0] - from[0]).abs().max((to[1] - from[1]).abs());
                let steps = (length.ceil() as usize).clamp(1, most_steps);
                let share = |step| (step as f64 + 0.5) / steps as f64;
                let cell = |step| {
                    [0, 1].map(|axis| {
                        (from[axis] + share(step) * (to[axis] - from[axis])).floor() as i32
                    })
                };
                cells.extend((0..steps).map(cell));
            }
        }
        cells
    }
}
