//! Chance with no memory: the same question always gets the same answer, at any time.

use super::ease;

/// 32 well-mixed bits for a number. `salt` tells apart the questions asked of one number.
#[inline]
pub fn hash(number: i32, salt: i32) -> u32 {
    let stir = |bits: u32, odd: u32| (bits ^ (bits >> 16)).wrapping_mul(odd);
    let seed = (number as u32).wrapping_add((salt as u32).wrapping_mul(0x9e37_79b9));
    let bits = stir(stir(seed, 0x7feb_352d), 0x846c_a68b);
    bits ^ (bits >> 16)
}

/// A share from 0 up to 1 for a number.
#[inline]
pub fn chance(number: i32, salt: i32) -> f32 {
    f32::from(hash(number, salt) as u16) / 65536.0
}

/// Billows between about -1 and 1 over the square from 0 to 1, which tiles. The coarsest of the
/// `layers` has `cells` bumps across and down; each next has twice as many, half as high.
pub fn clouds([u, v]: [f32; 2], cells: [i32; 2], layers: i32, salt: i32) -> f32 {
    let layer = |layer: i32| {
        let [columns, rows] = cells.map(|count| count << layer);
        let (x, y) = (u * columns as f32, v * rows as f32);
        // Each corner of a cell has a random slope, and the four are blended.
        let corner = |column: i32, row: i32| {
            let bits = hash(column % columns + row % rows * columns, salt * 16 + layer);
            let [across, down] = [bits as i8, (bits >> 8) as i8].map(f32::from);
            (across * (x - column as f32) + down * (y - row as f32)) / 64.0
        };
        let (column, row) = (x as i32, y as i32);
        let (right, below) = (ease(0.0, 1.0, x - column as f32), ease(0.0, 1.0, y - row as f32));
        let edge = |row| corner(column, row) * (1.0 - right) + corner(column + 1, row) * right;
        (edge(row) * (1.0 - below) + edge(row + 1) * below) / (1 << layer) as f32
    };
    (0..layers).map(layer).sum()
}

/// A square table of numbers that repeats in both directions.
pub struct Field(Vec<i16>);

impl Field {
    pub const SIDE: i32 = 512;

    /// Fills it from a function of the place, counted from 0 up to 1 across and down.
    pub fn new(mut value: impl FnMut([f32; 2]) -> f32) -> Self {
        let place =
            |at: i32| [at % Self::SIDE, at / Self::SIDE].map(|n| n as f32 / Self::SIDE as f32);
        Self((0..Self::SIDE * Self::SIDE).map(|at| value(place(at)) as i16).collect())
    }

    #[inline]
    pub fn at(&self, x: i32, y: i32) -> i32 {
        const WRAP: i32 = Field::SIDE - 1;
        self.0[((y & WRAP) * Self::SIDE + (x & WRAP)) as usize].into()
    }
}
