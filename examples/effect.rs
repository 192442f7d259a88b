//! An effect in a window: lights that weave a knot and leave trails. Escape closes it.

use emberdeep::desktop::{DesktopError, sketch};
use emberdeep::raster::{Blend, Color, Draw, Sprite};

fn main() -> Result<(), DesktopError> {
    let glow = Sprite::glow(16);
    let (warm, cold) = (Color::hex(0xff6020), Color::hex(0x2070ff));

    sketch("Fireflies", |canvas, seconds| {
        // The canvas keeps its pixels, so a thin coat of night turns the past into trails.
        canvas.draw(Draw::rect(canvas.area(), Color::hex(0x070818)).opacity(40));
        for number in 0..=255 {
            let along = f32::from(number) / 256.0 * std::f32::consts::TAU;
            let x = 320.0 + 260.0 * (3.0 * along + 0.7 * seconds).sin();
            let y = 180.0 + 140.0 * (4.0 * along + 0.4 * seconds).cos();
            let light = Draw::image(&glow).centered().at(x as i32, y as i32);
            canvas.draw(light.tint(warm.mix(cold, number)).blend(Blend::Add));
        }
    })
}
