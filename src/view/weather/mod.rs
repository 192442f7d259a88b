//! What drifts in a level's air. It lies behind the rock, and is small, dim or soft beside all that
//! can hurt or be taken.
//!
//! Nothing is stored: where each fleck is follows from its number and the time.

mod pictures;

use super::noise::{chance, wander};
use super::{FRAME_HEIGHT, FRAME_WIDTH, FrameContext};
use crate::raster::{Affine, Color, Draw, DrawList, Rect};
use crate::sim::scenery::Weather;
use pictures::{FEATHER, LEAVES, MIST, MOTHS, PETALS, PUFF};

/// Flecks wrap round this far outside the frame, in pixels, so that none is seen to appear.
const MARGIN: i32 = 48;
const PALE: Color = Color::hex(0xe4ecff);

/// One thing in the air, at one moment.
#[derive(Clone, Copy)]
struct Fleck {
    number: i32,
    at: [i32; 2],
    /// From 0 for the farthest to 1.
    nearness: f32,
    /// Seconds on a clock of its own.
    time: f32,
}

impl Fleck {
    /// Between 0 and 1, changing so many times a second.
    fn pulse(self, rate: f32) -> f32 {
        0.5 + 0.5 * wander(self.time * rate, self.number as u32 + 200)
    }

    fn opacity(self, farthest: f32, nearest: f32) -> u8 {
        (farthest + (nearest - farthest) * self.nearness) as u8
    }

    fn dot(self, [width, height]: [i32; 2], color: Color) -> Draw<'static> {
        Draw::rect(Rect::new(self.at[0] - width / 2, self.at[1] - height / 2, width, height), color)
    }

    fn disc(self, radius: i32, color: Color) -> Draw<'static> {
        Draw::circle(self.at[0], self.at[1], radius, color)
    }

    fn streak(self, [dx, dy]: [f32; 2], color: Color) -> Draw<'static> {
        Draw::line(self.at, [self.at[0] + dx as i32, self.at[1] + dy as i32], color)
    }

    fn tumbling(self, picture: Draw<'static>, rate: f32) -> Draw<'static> {
        let (width, angle) =
            (0.55 + 0.5 * self.pulse(1.5), self.time * rate + self.pulse(0.7) * 3.0);
        picture
            .centered()
            .at(self.at[0], self.at[1])
            .transform(Affine::scale(1.0, width))
            .rotate(angle)
    }
}

/// How many flecks there are, how fast they drift in pixels a second, and how far they sway.
fn motion(weather: Weather) -> (i32, [f64; 2], f32) {
    match weather {
        Weather::None | Weather::Mist => (0, [0.0; 2], 0.0),
        Weather::Spores => (90, [4.0, -9.0], 16.0),
        Weather::Fireflies => (52, [2.0, -1.0], 44.0),
        Weather::Leaves => (48, [-20.0, 26.0], 26.0),
        Weather::Petals => (96, [26.0, 20.0], 22.0),
        Weather::Feathers => (30, [3.0, 13.0], 30.0),
        Weather::Moths => (40, [5.0, -3.0], 70.0),
        Weather::Rain => (190, [-75.0, 380.0], 0.0),
        Weather::Dust => (230, [9.0, 3.0], 12.0),
        Weather::Glitter => (90, [-1.5, 8.0], 4.0),
        Weather::Snow => (240, [-14.0, 34.0], 14.0),
        Weather::Ash => (150, [-24.0, 19.0], 18.0),
        Weather::Sparks => (90, [26.0, -88.0], 24.0),
        Weather::Steam => (22, [7.0, -30.0], 16.0),
        Weather::Bubbles => (64, [0.0, -26.0], 9.0),
        Weather::Gale => (56, [-430.0, 18.0], 14.0),
        Weather::Stars => (36, [0.0; 2], 0.0),
    }
}

pub(super) fn list(context: FrameContext, weather: Weather, list: &mut DrawList) {
    let (count, drift, sway) = motion(weather);
    let (camera, size) = ([context.area.x, context.area.y], [FRAME_WIDTH, FRAME_HEIGHT]);
    for number in 0..count {
        let nearness = chance(number, 0, 95);
        let speed = if weather == Weather::Stars { 0.0 } else { f64::from(0.55 + 0.45 * nearness) };
        let time = context.seconds() as f32 + 40.0 * chance(number, 0, 96);
        let at = [0, 1].map(|axis| {
            let period = size[axis] + 2 * MARGIN;
            let home = chance(number, axis as i32, 97) * period as f32;
            let swayed = home + sway * wander(time * 0.45, number as u32 * 2 + axis as u32);
            let moved = (drift[axis] * context.seconds() - f64::from(camera[axis])) * speed;
            ((f64::from(swayed) + moved).floor() as i32).rem_euclid(period) - MARGIN
        });
        let fleck = Fleck { number, at, nearness, time };
        draw(context, weather, fleck, &mut |draw| list.push("weather", draw));
    }
    if weather == Weather::Mist {
        for (top, speed, parallax) in [(40, 5.0, 0.55), (135, -8.0, 0.7), (215, 12.0, 0.9)] {
            let x = (context.seconds() * speed - f64::from(context.area.x) * parallax) as i32;
            let band = Rect::new(0, top, FRAME_WIDTH, MIST.height());
            list.push("weather", Draw::image(&MIST).at(x + top * 3, top).repeat().clip(band));
        }
    }
}

fn draw(
    context: FrameContext,
    weather: Weather,
    fleck: Fleck,
    push: &mut impl FnMut(Draw<'static>),
) {
    let (Fleck { number, at: [x, y], nearness, time }, air) = (fleck, context.look.backdrop.air);
    let one_of = |count: usize| number as usize % count;
    match weather {
        Weather::None | Weather::Mist => {}
        Weather::Spores => {
            let (color, radius) =
                (air.mix(Color::hex(0xf4ffe0), 170), (nearness * nearness * 3.4) as i32);
            push(fleck.disc(radius + 2, color.faded((14.0 + 34.0 * fleck.pulse(0.8)) as u8)));
            push(fleck.disc(radius.min(1), color.faded(fleck.opacity(110.0, 210.0))));
        }
        Weather::Fireflies => {
            let (color, glow) =
                (Color::hex(0xb8f868), (fleck.pulse(0.9) * 1.7 - 0.25).clamp(0.1, 1.0));
            push(fleck.disc(5, Color { a: 0, ..color.faded((glow * 22.0) as u8) }));
            push(fleck.disc(2, color.faded((glow * 80.0) as u8)));
            push(fleck.dot(
                [1 + i32::from(nearness > 0.4); 2],
                Color::hex(0xe4ffb0).faded((glow * 255.0) as u8),
            ));
        }
        Weather::Leaves => push(
            fleck
                .tumbling(Draw::image(&LEAVES[one_of(3)]), 1.1)
                .opacity(fleck.opacity(150.0, 255.0)),
        ),
        Weather::Petals => push(
            fleck
                .tumbling(Draw::image(&PETALS[one_of(2)]), 1.8)
                .opacity(fleck.opacity(130.0, 240.0)),
        ),
        Weather::Feathers => {
            let rocking = Draw::image(&FEATHER)
                .centered()
                .flip_x(one_of(2) == 0)
                .rotate(libm::sinf(time * 1.6) * 0.7);
            push(rocking.at(x, y).opacity(fleck.opacity(80.0, 165.0)));
        }
        Weather::Moths => {
            let wings = Draw::image(&MOTHS[[0, 0, 1, 2, 1][(time * 14.0) as usize % 5]]);
            push(
                wings
                    .at(x, y + (fleck.pulse(5.0) * 5.0) as i32)
                    .opacity(fleck.opacity(110.0, 215.0)),
            );
        }
        Weather::Rain => {
            let length = 9.0 + 11.0 * nearness;
            push(fleck.streak(
                [length * 0.2, -length],
                Color::hex(0xb4d0f0).faded(fleck.opacity(40.0, 125.0)),
            ));
        }
        Weather::Dust => {
            let color = Color::hex(0xe0cca4);
            if one_of(23) == 0 {
                push(Draw::image(&PUFF).centered().at(x, y).tint(color).opacity(60));
            }
            push(fleck.dot(
                [1 + i32::from(nearness > 0.85); 2],
                color.faded((40.0 + 130.0 * fleck.pulse(0.6)) as u8),
            ));
        }
        Weather::Glitter | Weather::Stars => {
            let is_star = weather == Weather::Stars;
            if is_star && y > FRAME_HEIGHT / 3 {
                return;
            }
            let hue = Color::hex([0xc8f0ff, 0xffffff, 0xf0d0ff][one_of(3)]);
            let arm = (fleck.pulse(1.6).powi(2) * (2.5 + 3.5 * nearness)) as i32;
            push(fleck.dot([2 * arm + 1, 1], hue.faded(120)));
            push(fleck.dot([1, 2 * arm + 1], hue.faded(120)));
            push(fleck.dot([if arm > 2 { 3 } else { 1 }; 2], hue.faded(110)));
            let fall = time % 23.0 * 2.0;
            if is_star && one_of(3) == 0 && fall < 1.0 {
                let head =
                    Fleck { at: [x - (fall * 130.0) as i32, y + (fall * 52.0) as i32], ..fleck };
                push(head.streak([30.0, -12.0], PALE.faded((150.0 * (1.0 - fall)) as u8)));
            }
        }
        Weather::Snow => {
            let color = PALE.faded(fleck.opacity(100.0, 230.0));
            push(if nearness > 0.75 {
                fleck.disc(1, color)
            } else {
                fleck.dot([1 + i32::from(nearness > 0.35); 2], color)
            });
        }
        Weather::Ash => {
            let (color, turn) =
                (Color::hex([0xa89ca4, 0x7c727e, 0x16121a][one_of(3)]), (time * 3.0) as usize % 4);
            let size =
                [[3, 1], [2, 2], [1, 2], [3, 2]][turn].map(|side| side + i32::from(nearness > 0.8));
            push(fleck.dot(size, color.faded(fleck.opacity(110.0, 220.0))));
        }
        Weather::Sparks => {
            let (glow, length) = (fleck.pulse(2.2), 3.0 + 7.0 * nearness);
            let lean = 0.3 + wander(time, number as u32) * 0.5;
            push(fleck.streak(
                [-length * lean, length],
                Color::hex(0xe87838).faded((glow * 170.0) as u8),
            ));
            push(fleck.dot([1, 2], Color::hex(0xffdc98).faded((glow * 255.0) as u8)));
        }
        Weather::Steam => {
            // It thins as it rises.
            let opacity = (90 + y / 2).clamp(0, 255) as u8;
            push(Draw::image(&PUFF).centered().at(x, y).flip_x(one_of(2) == 0).opacity(opacity));
        }
        Weather::Bubbles => {
            let (color, radius) = (Color::hex(0xa8e0f8), 1 + (nearness * nearness * 5.5) as i32);
            push(Draw::ring(x, y, radius, 1, color.faded(fleck.opacity(80.0, 140.0))));
            push(Draw::rect(
                Rect::new(x - radius / 2, y - radius / 2, 1 + radius / 4, 1),
                PALE.faded(200),
            ));
        }
        Weather::Gale if one_of(5) == 0 => {
            push(fleck.tumbling(Draw::image(&LEAVES[one_of(3)]), 9.0).opacity(200))
        }
        Weather::Gale => {
            let (mut from, color) = (fleck, PALE.faded(fleck.opacity(60.0, 140.0)));
            for piece in 0..4 {
                let way = [
                    6.0 + 6.0 * nearness,
                    (libm::sinf(time * 5.0 - piece as f32 * 0.9) * 1.6).round(),
                ];
                push(from.streak(way, color.faded(255 - piece * 56)));
                from.at = [from.at[0] + way[0] as i32 + 1, from.at[1] + way[1] as i32];
            }
        }
    }
}
