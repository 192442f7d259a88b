//! Draws a sunset and writes it to `picture.png`.

use emberdeep_raster::{Blend, Color, Draw, Rect, Sprite, Surface};

fn main() -> Result<(), image::ImageError> {
    let (night, ember) = (Color::hex(0x182048), Color::hex(0xe2452b));
    let mut sky = Surface::new(320, 120);
    let mut canvas = sky.canvas();
    canvas.draw(Draw::gradient(canvas.area(), night, ember));
    canvas.draw(Draw::circle(160, 104, 30, Color::hex(0xffc247)));
    let glow = Sprite::glow(120);
    canvas.draw(Draw::image(&glow).centered().at(160, 104).tint(ember).blend(Blend::Add));
    canvas.draw(Draw::text("Hello, raster", Color::WHITE).centered().at(160, 36).scale(2.0));

    // The sea is the sky upside down, with each row pushed aside.
    let mut picture = Surface::new(320, 180);
    let mut canvas = picture.canvas();
    canvas.draw(Draw::image(&sky));
    let sea = Draw::image(&sky).flip_y(true).at(0, 120).repeat().clip(Rect::new(0, 120, 320, 60));
    canvas.draw(sea.row_offsets(&[0, 3, 1, -2, -4, -1, 2]).tint(Color::hex(0x8090d0)));

    image::save_buffer("picture.png", picture.as_bytes(), 320, 180, image::ColorType::Rgba8)
}
