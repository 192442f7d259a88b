//! Where a picture lands: its pivot, flips, quarter turns and transform, made into one map.

use super::Affine;

#[derive(Clone, Copy, Debug)]
pub(super) enum Pivot {
    /// Whichever corner is the top left after flips and turns.
    TopLeft,
    Point([f32; 2]),
    Share([f32; 2]),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Placement {
    pub pivot: Pivot,
    pub flip: [bool; 2],
    pub turns: u8,
    pub repeat: bool,
    pub is_smooth: bool,
    pub map: Option<Affine>,
}

impl Placement {
    pub const UPRIGHT: Self = Self {
        pivot: Pivot::TopLeft,
        flip: [false; 2],
        turns: 0,
        repeat: false,
        is_smooth: false,
        map: None,
    };

    /// The pivot of a picture of this size, before it is flipped.
    #[inline(always)]
    pub fn pivot_of(&self, [w, h]: [i32; 2]) -> [f32; 2] {
        match self.pivot {
            Pivot::Point(point) => point,
            Pivot::Share([across, down]) => {
                // The compiler hoists `f32::floor`, a call, out of this arm and into other draws.
                [libm::floorf(across * w as f32), libm::floorf(down * h as f32)]
            }
            Pivot::TopLeft => {
                let from_right = self.flip[0] != matches!(self.turns, 2 | 3);
                let from_bottom = self.flip[1] != matches!(self.turns, 1 | 2);
                [if from_right { w as f32 } else { 0.0 }, if from_bottom { h as f32 } else { 0.0 }]
            }
        }
    }

    /// The map from the flipped picture, counted from its pivot, to the canvas, counted from
    /// the draw's position. `None` if it flattens the picture or is not finite.
    #[inline(always)]
    pub fn projection(&self, [w, h]: [i32; 2]) -> Option<Projection> {
        let [x, y] = self.pivot_of([w, h]);
        let x = if self.flip[0] { f64::from(w) - f64::from(x) } else { x.into() };
        let y = if self.flip[1] { f64::from(h) - f64::from(y) } else { y.into() };
        let map = self.map.unwrap_or(Affine::IDENTITY);
        let (mut across, mut down) =
            ([map.xx.into(), map.yx.into()], [map.xy.into(), map.yy.into()]);
        for _ in 0..self.turns {
            let [x, y]: [f64; 2] = across;
            (across, down) = (down, [-x, -y]);
        }
        let corner = |shift: f32, i: usize| f64::from(shift) - x * across[i] - y * down[i];
        Projection::new([corner(map.dx, 0), corner(map.dy, 1)], across, down)
    }
}

/// An affine map from a picture to the canvas that can be undone.
#[derive(Clone, Copy)]
pub(super) struct Projection {
    /// Where the picture's (0, 0) lands.
    corner: [f64; 2],
    /// Where one step along the picture's row, and down its column, lead.
    across: [f64; 2],
    down: [f64; 2],
    /// For the picture's column and its row: the change for a step right, and for a step down.
    pub inverse: [[f64; 2]; 2],
}

impl Projection {
    #[inline(always)]
    fn new(corner: [f64; 2], across: [f64; 2], down: [f64; 2]) -> Option<Self> {
        let scale = 1.0 / (across[0] * down[1] - down[0] * across[1]);
        let inverse =
            [[down[1] * scale, -down[0] * scale], [-across[1] * scale, across[0] * scale]];
        (scale + corner[0] + corner[1]).is_finite().then_some(Self {
            corner,
            across,
            down,
            inverse,
        })
    }

    /// The lowest and the highest coordinate on one axis that a picture of this size reaches.
    #[inline(always)]
    pub fn reach(&self, axis: usize, [w, h]: [i32; 2]) -> [f64; 2] {
        let (across, down) = (self.across[axis] * f64::from(w), self.down[axis] * f64::from(h));
        let (middle, radius) = ((across + down) / 2.0, (across.abs() + down.abs()) / 2.0);
        [self.corner[axis] + (middle - radius), self.corner[axis] + (middle + radius)]
    }

    /// The point of the picture that the centre of the canvas's pixel (0, 0) shows.
    #[inline(always)]
    pub fn start(&self) -> [f64; 2] {
        let (x, y) = (0.5 - self.corner[0], 0.5 - self.corner[1]);
        let [u, v] = self.inverse;
        [x * u[0] + y * u[1], x * v[0] + y * v[1]]
    }
}
