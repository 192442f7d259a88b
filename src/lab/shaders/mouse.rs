//! Shadertoy's `iMouse`.

use crate::lab::{HEIGHT, WIDTH};

/// In the frame's pixels, with y upwards.
#[derive(Default)]
pub struct Mouse {
    pointer: [f32; 2],
    /// Where it last was with the button down, and where the button went down.
    dragged: [f32; 2],
    clicked: [f32; 2],
    is_down: bool,
    has_just_clicked: bool,
}

impl Mouse {
    pub fn point(&mut self, [x, y]: [i32; 2]) {
        self.pointer = [x.clamp(1, WIDTH - 1) as f32, (HEIGHT - y.clamp(1, HEIGHT - 1)) as f32];
        if self.is_down {
            self.dragged = self.pointer;
        }
    }

    pub fn press(&mut self, is_down: bool) {
        self.is_down = is_down;
        if is_down {
            (self.dragged, self.clicked, self.has_just_clicked) =
                (self.pointer, self.pointer, true);
        }
    }

    /// For a new frame. `z` is above 0 while the button is down, and `w` in the first such frame.
    pub(super) fn take(&mut self) -> [f32; 4] {
        let signed = |number: f32, is_on: bool| if is_on { number } else { 0.0 - number };
        let ([x, y], [z, w]) = (self.dragged, self.clicked);
        let is_first = std::mem::take(&mut self.has_just_clicked);
        [x, y, signed(z, self.is_down || is_first), signed(w, is_first)]
    }
}
