//! Draws a sunset and writes it to `picture.png`.

use emberdeep_raster::{Blend, Color, Draw, Sprite, Surface};

fn main() -> Result<(), image::ImageError> {
    let (night, ember, glow) = (Color::hex(0x182048), Color::hex(0xe2452b), Sprite::glow(150));
    let hills = [[-90.0, 110.0], [0.0, 58.0], [70.0, 84.0], [120.0, 66.0], [230.0, 110.0]];
    let mut sky = Surface::new(480, 110);
    let mut canvas = sky.canvas();
    canvas.draw(Draw::gradient(canvas.area(), night, ember));
    canvas.draw(Draw::circle(300, 96, 30, Color::hex(0xffc247)).smooth());
    canvas.draw(Draw::image(&glow).centered().at(300, 96).tint(ember).blend(Blend::Add));
    canvas.draw(Draw::polygon(&hills, night));
    canvas.draw(Draw::polygon(&hills, night).at(480, 0));
    canvas.draw(Draw::text("Hello, raster", Color::WHITE).centered().at(240, 28).scale(2.0));

    // The sea is the sky upside down, with each row pushed aside.
    let mut picture = Surface::new(480, 160);
    let sea = Draw::image(&sky).at(0, 110).flip_y(true).repeat().row_offsets(&[0, 3, 1, -2, -4]);
    picture.canvas().draw(sea.tint(Color::hex(0xb080c0)));
    picture.canvas().draw(Draw::image(&sky));

    image::save_buffer("picture.png", picture.as_bytes(), 480, 160, image::ColorType::Rgba8)
}
