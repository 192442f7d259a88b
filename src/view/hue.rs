//! Colours by lightness, chroma and hue (Oklch), in which a hue can change while the brightness stays.

use crate::raster::Color;

/// The hue of shadows and that of sunlight, in degrees.
pub(super) const SHADOW_HUE: f32 = 282.0;
pub(super) const SUN_HUE: f32 = 92.0;

#[derive(Clone, Copy)]
pub(super) struct Lch {
    /// From 0 to 1.
    pub light: f32,
    /// From 0 for grey to about 0.3.
    pub chroma: f32,
    /// In degrees: red is near 25, green 145 and blue 260.
    pub hue: f32,
}

fn times(matrix: [[f32; 3]; 3], [x, y, z]: [f32; 3]) -> [f32; 3] {
    matrix.map(|[a, b, c]| a * x + b * y + c * z)
}

impl Lch {
    pub fn of(color: Color) -> Self {
        let linear = [color.r, color.g, color.b].map(|it| libm::powf(f32::from(it) / 255.0, 2.2));
        let cones = times(
            [[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.63]],
            linear,
        );
        let [light, a, b] = times(
            [[0.2105, 0.7936, -0.0041], [1.978, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]],
            cones.map(libm::cbrtf),
        );
        Self::from_axes(light, [a, b])
    }

    fn from_axes(light: f32, [a, b]: [f32; 2]) -> Self {
        let hue = libm::atan2f(b, a).to_degrees().rem_euclid(360.0);
        Self { light, chroma: (a * a + b * b).sqrt(), hue }
    }

    fn axes(self) -> [f32; 2] {
        let (sin, cos) = libm::sincosf(self.hue.to_radians());
        [self.chroma * cos, self.chroma * sin]
    }

    /// The nearest colour that a screen can show.
    pub fn color(self) -> Color {
        let [a, b] = self.axes();
        let cones = times(
            [[1.0, 0.3963, 0.2158], [1.0, -0.1056, -0.0639], [1.0, -0.0895, -1.2915]],
            [self.light, a, b],
        );
        let linear = times(
            [[4.0767, -3.3077, 0.231], [-1.2684, 2.6098, -0.3413], [-0.0042, -0.7034, 1.7076]],
            cones.map(|it| it * it * it),
        );
        // A channel that is all but out makes a colour look burnt.
        let least = cones[0].powi(3) * 0.06;
        if self.chroma > 0.01 && linear.iter().any(|&it| it < least || it > 1.0) {
            return Self { chroma: self.chroma * 0.93, ..self }.color();
        }
        let [r, g, b] = linear.map(|it| (libm::powf(it.max(0.0), 1.0 / 2.2) * 255.0 + 0.5) as u8);
        Color::rgb(r, g, b)
    }

    /// Turned a `share` of the shorter way to `hue`.
    pub fn turned(self, hue: f32, share: f32) -> Self {
        let way = (hue - self.hue + 180.0).rem_euclid(360.0) - 180.0;
        Self { hue: (self.hue + way * share).rem_euclid(360.0), ..self }
    }

    /// As light as it was, but with a `share` of the colour of `other`.
    pub fn leaning(self, other: Self, share: f32) -> Self {
        let (own, other) = (self.axes(), other.axes());
        Self::from_axes(
            self.light,
            [0, 1].map(|axis| own[axis] + (other[axis] - own[axis]) * share),
        )
    }

    /// Whether it lies between magenta and yellow.
    pub fn is_warm(self) -> bool {
        !(115.0..305.0).contains(&self.hue)
    }
}
