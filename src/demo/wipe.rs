//! How one scene gives way to the next. Most wipes are a mask, which says for each pixel how soon
//! the new scene reaches it, and an edge of embers runs ahead of that.

use crate::lab::kit::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wipe {
    Burn,
    Iris,
    Diamonds,
    Blinds,
    Fade,
    /// The new scene pushes the old one up, as when the camera falls.
    Down,
    Up,
}

pub const WIPES: [(&str, Wipe); 7] = [
    ("burn", Wipe::Burn),
    ("iris", Wipe::Iris),
    ("diamonds", Wipe::Diamonds),
    ("blinds", Wipe::Blinds),
    ("fade", Wipe::Fade),
    ("down", Wipe::Down),
    ("up", Wipe::Up),
];

/// From the new scene's side.
const EDGE: [u32; 8] =
    [0x5e1030, 0xe2452b, 0xffc247, 0xfff3b0, 0xfb8231, 0xa81f2e, 0x4a1030, 0x120c26];

/// In the order of [`Wipe`].
pub struct Masks([Vec<u8>; 4]);

impl Masks {
    pub fn new() -> Self {
        let mask = |soon: fn(f32, f32) -> f32| {
            let pixels = (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| (x as f32, y as f32)));
            pixels.map(|(x, y)| byte(soon(x - MIDDLE[0], y - MIDDLE[1]))).collect()
        };
        fn from_line(at: f32, gap: f32) -> f32 {
            (2.0 * (at / gap).rem_euclid(1.0) - 1.0).abs()
        }
        Self([
            mask(|x, y| {
                let billow = clouds([x / 640.0 + 0.5, y / 640.0 + 0.5], [6, 6], 3, 5);
                0.12 + length(x, y) / 480.0 + 0.22 * billow
            }),
            mask(|x, y| length(x, y) / 368.0),
            mask(|x, y| 0.22 * (from_line(x, 40.0) + from_line(y, 40.0)) + 0.28 + (x + y) / 1800.0),
            mask(|x, y| 0.5 * from_line(x + y, 72.0) + 0.25 + x / 1280.0),
        ])
    }

    /// Lays a `share` of the `new` scene over the old one, which is on the canvas.
    pub fn cover(&self, wipe: Wipe, share: f32, new: &mut Surface, canvas: &mut Canvas) {
        if let Some(mask) = self.0.get(wipe as usize) {
            let front = (share * (256 + EDGE.len()) as f32) as i32 - EDGE.len() as i32;
            let rows = canvas.rows_mut().zip(new.rows()).zip(mask.chunks(WIDTH as usize));
            for ((row, new), mask) in rows {
                for ((pixel, new), &soon) in row.iter_mut().zip(new).zip(mask) {
                    match usize::try_from(i32::from(soon) - front) {
                        Ok(ahead) => *pixel = EDGE.get(ahead).map_or(*pixel, |it| Color::hex(*it)),
                        Err(_) => *pixel = *new,
                    }
                }
            }
        } else if wipe == Wipe::Fade {
            canvas.draw(Draw::image(new).opacity(byte(share)));
        } else {
            // The two scenes are packed into one frame, which is then drawn rolled round.
            let moved = (ease(0.0, 1.0, share) * HEIGHT as f32) as usize;
            let seam = if wipe == Wipe::Down { moved } else { HEIGHT as usize - moved };
            let rows = new.pixels_mut().chunks_mut(WIDTH as usize).zip(canvas.rows_mut());
            for (_, (packed, old)) in
                rows.enumerate().filter(|(y, _)| (*y < seam) != (wipe == Wipe::Down))
            {
                packed.iter_mut().zip(old).for_each(|(packed, old)| *packed = *old);
            }
            canvas.draw(Draw::image(new).at(0, -(seam as i32)).repeat());
        }
    }
}
