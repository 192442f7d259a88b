//! Neon: smooth lines and filled polygons, and a bloom that makes the bright ones glow.
//!
//! A bloom is four steps. Shrink the picture, subtract a grey so that only its lights are left,
//! blur those, and screen them back over the picture, enlarged and filtered.

use crate::lab::kit::*;

pub const KNOBS: &[Knob] = &[
    Knob::new("bloom", [0.0, 1.0], 0.9, 0.1),
    Knob::new("blur", [1.0, 12.0], 2.0, 1.0),
    Knob::new("peaks", [0.0, 1.6], 1.0, 0.1),
    Knob::new("jagged", [0.0, 1.0], 0.0, 1.0),
];

const HORIZON: i32 = 214;
const SUN: [i32; 3] = [WIDTH / 2, 138, 82];
const PINK: Color = Color::hex(0xff50c8);
const CYAN: Color = Color::hex(0x58f0ff);
/// The bloom is so many times smaller than the frame.
const SHRINK: i32 = 2;
/// The points along a ridge.
const POINTS: usize = 23;

pub fn start() -> Painter {
    let ramp = Ramp::new(&[0x05060f, 0x0e1034, 0x2c1a5e, 0x782478], 24);
    let sky = Sprite::from_fn(WIDTH, HORIZON, |x, y| {
        let down = y as f32 / HORIZON as f32;
        let star = if chance(x, y) > 0.997 { byte((1.0 - down) * chance(y, x)) } else { 0 };
        ramp.shade(down * down, x, y).mix(Color::WHITE, star)
    });
    let mut picture = Surface::new(WIDTH, HEIGHT);
    let mut lights = Surface::new(WIDTH / SHRINK, HEIGHT / SHRINK);

    Box::new(move |canvas: &mut Canvas, moment: &Moment| {
        let ([bloom, blur, peaks, jagged], time) = (moment.knobs(), moment.time);
        let mut pen = Pen { canvas: picture.canvas(), is_smooth: jagged == 0.0 };
        pen.canvas.draw(Draw::image(&sky));
        pen.sun(time);
        pen.ridge(0, 92.0 * peaks, time, Color::hex(0x1a1048), Color::hex(0x9a5cff));
        pen.ridge(1, 54.0 * peaks, time, Color::hex(0x0b0d28), CYAN);
        pen.floor(time);

        let mut small = lights.canvas();
        small.draw(Draw::image(&picture).scale(1.0 / SHRINK as f32).smooth().blend(Blend::Copy));
        small.draw(Draw::rect(FRAME, Color::hex(0x282028)).blend(Blend::Subtract));
        small.blur(blur as i32);
        small.blur(blur as i32 * 2);
        canvas.draw(Draw::image(&picture));
        let glow = Draw::image(&lights).scale(SHRINK as f32).smooth();
        canvas.draw(glow.opacity(byte(bloom)).blend(Blend::Screen));
    })
}

struct Pen<'a> {
    canvas: Canvas<'a>,
    is_smooth: bool,
}

impl Pen<'_> {
    fn draw(&mut self, draw: Draw) {
        self.canvas.draw(if self.is_smooth { draw.smooth() } else { draw });
    }

    /// A disc that is drawn a row at a time, with slits that slide down it and rings round it.
    fn sun(&mut self, time: f32) {
        let [x, y, radius] = SUN;
        for ring in 0..4 {
            let out = (time * 0.25 + ring as f32 / 4.0).fract();
            let color = PINK.faded(byte(0.7 * (1.0 - out) * (1.0 - out)));
            self.draw(Draw::ring(x, y, radius + (out * 110.0) as i32, 1, color));
        }
        for row in y - radius..HORIZON {
            let (down, clip) = ((row - y + radius) as f32 / (2 * radius) as f32, Rect::new(0, row, WIDTH, 1));
            let slit = (down * 13.0 + 1.0 - (time * 0.6).fract()).fract() < (down - 0.36) * 0.9;
            if !slit {
                let color = Ramp::blend(&[0xffe070, 0xfba031, 0xf0506a, 0xc02ca0], down);
                self.draw(Draw::circle(x, y, radius, color).clip(clip));
            }
        }
    }

    /// Mountains that drift by, and sink in the middle to show the sun. They are one polygon.
    fn ridge(&mut self, layer: i32, height: f32, time: f32, fill: Color, edge: Color) {
        let (gap, drift) = (WIDTH as f32 / (POINTS - 3) as f32, time * (0.25 + 0.3 * layer as f32));
        let mut corners = [[0.0, HORIZON as f32]; POINTS + 2];
        for (point, corner) in (0..).zip(&mut corners[..POINTS]) {
            let (x, number) = ((point as f32 - 1.0 - drift.fract()) * gap, point + drift as i32);
            let rise = 0.25 + 0.45 * chance(number, layer) + 0.3 * (number % 2) as f32;
            let valley = 0.1 + 0.9 * ease(20.0, 250.0, (x - MIDDLE[0]).abs());
            *corner = [x.round(), (HORIZON as f32 - height * rise * valley).round()];
        }
        corners[POINTS][0] = WIDTH as f32;
        self.draw(Draw::polygon(&corners, fill));
        for pair in corners[..POINTS].windows(2) {
            let [from, to] = [pair[0], pair[1]].map(|corner| corner.map(|at| at as i32));
            self.draw(Draw::line(from, [(from[0] + to[0]) / 2, HORIZON], edge.faded(60)));
            self.draw(Draw::line(from, to, edge));
        }
    }

    fn floor(&mut self, time: f32) {
        let ground = Rect::new(0, HORIZON, WIDTH, HEIGHT - HORIZON);
        self.canvas.draw(Draw::gradient(ground, Color::hex(0x30104c), Color::hex(0x070818)));
        let sway = (time * 0.55).fract();
        for line in -22..=22 {
            let across = line as f32 - sway;
            let [far, near] = [17.0, 130.0].map(|gap| (MIDDLE[0] + across * gap) as i32);
            self.draw(Draw::line([far, HORIZON], [near, HEIGHT], PINK));
        }
        for line in 0..12 {
            let distance = 1.0 + (line as f32 + 1.0 - (time * 1.5).fract()) * 0.55;
            let y = HORIZON - 22 + (168.0 / distance) as i32;
            self.draw(Draw::line([0, y], [WIDTH, y], PINK).clip(ground));
        }
        let haze = Rect { h: 40, ..ground };
        self.canvas.draw(Draw::gradient(haze, Color::hex(0x782478).faded(220), Color::TRANSPARENT));
        self.draw(Draw::line([0, HORIZON], [WIDTH, HORIZON], Color::hex(0xffb0e8)));
    }
}
