//! How the player wants frames shown. This is plain data: the game never reads it, and the desktop
//! shell follows it as soon as it changes.

use serde::{Deserialize, Serialize};

/// How frames reach the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct DisplayOptions {
    /// Whether the window covers its screen.
    pub fullscreen: bool,
    /// How large the frame is in the window.
    pub scaling: Scaling,
    /// How the frame's pixels look. With no graphics driver they are always crisp.
    pub shader: Shader,
    /// Whether a frame waits for the screen's refresh, so that it cannot tear.
    pub vsync: bool,
    /// The most frames drawn in a second, or `None` for the screen's own rate. Below 10 counts as 10.
    pub frame_cap: Option<u32>,
}

impl Default for DisplayOptions {
    fn default() -> Self {
        Self {
            fullscreen: false,
            scaling: Scaling::Whole,
            shader: Shader::Crisp,
            vsync: true,
            frame_cap: None,
        }
    }
}

/// How large the frame is in the window. It always keeps its shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Scaling {
    /// The largest whole multiple that fits
    Whole,
    /// As large as fits
    Fit,
}

/// A display shader, one to a file in `shaders/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Shader {
    /// Hard pixel edges
    Crisp,
    /// Even pixels at sizes that are no whole multiple
    SharpBilinear,
    /// A picture tube's scanlines and glow
    Crt,
    /// A handheld's grid of cells
    Lcd,
}

impl Shader {
    /// Every shader, in the order of a menu.
    pub const ALL: &[Self] = &[Self::Crisp, Self::SharpBilinear, Self::Crt, Self::Lcd];
}
