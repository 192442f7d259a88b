//! Where the frame goes in a window, and how large a window to open. All sizes are physical
//! pixels, so a HiDPI screen's fractional scale never makes the game's pixels uneven.

use winit::dpi::PhysicalSize;

use crate::app::Scaling;
use crate::view::{FRAME_HEIGHT, FRAME_WIDTH};

/// The size of the frame that the game draws.
pub const FRAME: PhysicalSize<u32> = PhysicalSize::new(FRAME_WIDTH as u32, FRAME_HEIGHT as u32);
/// Logical pixels of a screen's height that are left for the title bar and a task bar.
const DESKTOP_BARS: f64 = 72.0;
/// The most of a screen's height that is left for them. On a screen of 768 rows, a task bar over
/// the window's foot is better than a window of half the size.
const LARGEST_BARS_SHARE: f64 = 1.0 / 16.0;

/// The part of a window that shows the frame; the rest is black bars.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    /// The left bar's width.
    pub x: u32,
    /// The top bar's height.
    pub y: u32,
    /// The picture's width.
    pub width: u32,
    /// The picture's height.
    pub height: u32,
}

impl Viewport {
    /// The frame, as large as `scaling` allows, centred in a window of at least 1x1. In a window
    /// smaller than the frame, the frame shrinks rather than lose its edges.
    pub(super) fn within(window: PhysicalSize<u32>, scaling: Scaling) -> Self {
        let (width, height) = match (scaling, whole_multiple(window)) {
            (Scaling::Fit, _) | (_, 0) => (
                (window.height * FRAME.width / FRAME.height).clamp(1, window.width),
                (window.width * FRAME.height / FRAME.width).clamp(1, window.height),
            ),
            (Scaling::Whole, multiple) => (FRAME.width * multiple, FRAME.height * multiple),
        };
        Self { x: (window.width - width) / 2, y: (window.height - height) / 2, width, height }
    }
}

/// The largest whole multiple of the frame whose window fits on `screen`.
pub fn opening_size(screen: PhysicalSize<u32>, scale_factor: f64) -> PhysicalSize<u32> {
    let bars = (DESKTOP_BARS * scale_factor).min(f64::from(screen.height) * LARGEST_BARS_SHARE);
    let height = screen.height - bars as u32;
    let multiple = whole_multiple(PhysicalSize::new(screen.width, height)).max(1);
    PhysicalSize::new(FRAME.width * multiple, FRAME.height * multiple)
}

fn whole_multiple(space: PhysicalSize<u32>) -> u32 {
    (space.width / FRAME.width).min(space.height / FRAME.height)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_frame_is_centred_whole_and_never_cropped() {
        for (window, expected) in [
            ((1920, 1080), (0, 0, 1920, 1080)),
            ((1400, 1000), (60, 140, 1280, 720)),
            ((320, 400), (0, 110, 320, 180)),
            ((1000, 90), (420, 0, 160, 90)),
            ((1, 1), (0, 0, 1, 1)),
        ] {
            let Viewport { x, y, width, height } = Viewport::within(window.into(), Scaling::Whole);
            assert_eq!((x, y, width, height), expected, "in {window:?}");
        }
    }

    #[test]
    fn a_fitted_frame_touches_two_sides_and_keeps_its_shape() {
        let fitted = |window: (u32, u32)| Viewport::within(window.into(), Scaling::Fit);
        assert_eq!(fitted((1600, 1000)), Viewport { x: 0, y: 50, width: 1600, height: 900 });
        assert_eq!(fitted((2000, 900)), Viewport { x: 200, y: 0, width: 1600, height: 900 });
    }

    #[test]
    fn the_window_opens_with_room_for_its_title_bar() {
        assert_eq!(opening_size((1920, 1080).into(), 1.0), (1280, 720).into());
        assert_eq!(opening_size((1920, 1200).into(), 1.0), (1920, 1080).into());
        assert_eq!(opening_size((3840, 2160).into(), 2.0), (3200, 1800).into());
        assert_eq!(opening_size((1366, 768).into(), 1.25), (1280, 720).into());
        assert_eq!(opening_size((1280, 720).into(), 1.0), FRAME);
        assert_eq!(opening_size((600, 400).into(), 1.0), FRAME);
    }
}
