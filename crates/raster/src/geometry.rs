//! Rectangles of pixels and affine maps. `x` grows to the right and `y` downwards.

/// A rectangle of pixels. One with no width or height, or a negative one, is empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    /// The leftmost column.
    pub x: i32,
    /// The top row.
    pub y: i32,
    /// The width.
    pub w: i32,
    /// The height.
    pub h: i32,
}

impl Rect {
    /// Far more than any canvas shows.
    pub const EVERYWHERE: Self = Self::new(i32::MIN / 2, i32::MIN / 2, i32::MAX, i32::MAX);

    /// The rectangle of `w` by `h` pixels whose top left is (`x`, `y`).
    #[inline]
    pub const fn new(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self { x, y, w, h }
    }

    /// The first column past the rectangle.
    #[inline]
    pub const fn right(self) -> i32 {
        self.x.saturating_add(self.w)
    }

    /// The first row below the rectangle.
    #[inline]
    pub const fn bottom(self) -> i32 {
        self.y.saturating_add(self.h)
    }

    /// Whether it holds no pixel.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.w <= 0 || self.h <= 0
    }

    /// Whether it holds the pixel (`x`, `y`).
    #[inline]
    pub const fn contains(self, x: i32, y: i32) -> bool {
        self.x <= x && x < self.right() && self.y <= y && y < self.bottom()
    }

    /// The same rectangle, moved.
    #[inline]
    pub const fn moved(self, dx: i32, dy: i32) -> Self {
        Self { x: self.x.saturating_add(dx), y: self.y.saturating_add(dy), ..self }
    }

    /// The pixels that both hold. An empty result has no negative side.
    #[inline]
    pub fn intersect(self, other: Self) -> Self {
        self.crop(other.x.into(), other.y.into(), other.w.into(), other.h.into())
    }

    /// The part within a rectangle that may lie beyond the range of `i32`.
    #[inline]
    pub(super) fn crop(self, x: i64, y: i64, w: i64, h: i64) -> Self {
        let overlap = |own_start: i32, own_len: i32, start: i64, len: i64| {
            let from = start.max(own_start.into());
            let to = (start + len).min(i64::from(own_start) + i64::from(own_len));
            (from as i32, (to - from).max(0) as i32)
        };
        let (x, w) = overlap(self.x, self.w, x, w);
        let (y, h) = overlap(self.y, self.h, y, h);
        Self { x, y, w, h }
    }

    /// The part from `low` to `high`, rounded outwards.
    #[inline]
    pub(super) fn crop_between(self, low: [f64; 2], high: [f64; 2]) -> Self {
        // Casts round towards zero, so a pixel either way makes up for it.
        let (x, y) = (i64::from(low[0] as i32) - 1, i64::from(low[1] as i32) - 1);
        self.crop(x, y, i64::from(high[0] as i32) + 1 - x, i64::from(high[1] as i32) + 1 - y)
    }

    /// The smallest rectangle that holds both.
    #[inline]
    pub fn union(self, other: Self) -> Self {
        if self.is_empty() || other.is_empty() {
            return if self.is_empty() { other } else { self };
        }
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        let (right, bottom) = (self.right().max(other.right()), self.bottom().max(other.bottom()));
        Self { x, y, w: right.saturating_sub(x), h: bottom.saturating_sub(y) }
    }
}

/// A map of the plane that keeps lines straight: (x, y) goes to
/// (`xx` x + `xy` y + `dx`, `yx` x + `yy` y + `dy`).
///
/// ```
/// # use emberdeep_raster::Affine;
/// let map = Affine::scale(2.0, 3.0).then(Affine::shift(1.0, 0.0));
/// assert_eq!(map.apply([1.0, 1.0]), [3.0, 3.0]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Affine {
    /// How much of x goes into the new x.
    pub xx: f32,
    /// How much of y goes into the new x.
    pub xy: f32,
    /// How much of x goes into the new y.
    pub yx: f32,
    /// How much of y goes into the new y.
    pub yy: f32,
    /// What is added to the new x.
    pub dx: f32,
    /// What is added to the new y.
    pub dy: f32,
}

impl Affine {
    /// The map that changes nothing.
    pub const IDENTITY: Self = Self::scale(1.0, 1.0);

    /// Stretches each axis.
    #[inline]
    pub const fn scale(x: f32, y: f32) -> Self {
        Self { xx: x, xy: 0.0, yx: 0.0, yy: y, dx: 0.0, dy: 0.0 }
    }

    /// Moves, by fractions of a pixel too.
    #[inline]
    pub const fn shift(dx: f32, dy: f32) -> Self {
        Self { dx, dy, ..Self::IDENTITY }
    }

    /// Turns clockwise on the screen.
    #[inline]
    pub fn rotation(radians: f32) -> Self {
        // The platform's own sine differs between systems in the last bit.
        let (sin, cos) = libm::sincosf(radians);
        Self { xx: cos, xy: -sin, yx: sin, yy: cos, ..Self::IDENTITY }
    }

    /// This map, and `next` after it.
    #[inline]
    pub fn then(self, next: Self) -> Self {
        let [dx, dy] = next.apply([self.dx, self.dy]);
        Self {
            xx: next.xx * self.xx + next.xy * self.yx,
            xy: next.xx * self.xy + next.xy * self.yy,
            yx: next.yx * self.xx + next.yy * self.yx,
            yy: next.yx * self.xy + next.yy * self.yy,
            dx,
            dy,
        }
    }

    /// Where a point goes.
    #[inline]
    pub fn apply(self, [x, y]: [f32; 2]) -> [f32; 2] {
        [self.xx * x + self.xy * y + self.dx, self.yx * x + self.yy * y + self.dy]
    }
}
