//! Blends and colour options against their documented formulas, worked out here in real numbers.

use emberdeep_raster::{Blend, Color, Draw, Sprite, Surface};

use crate::painted_over;

/// Red, green, blue and alpha, from 0 to 255.
type Channels = [f64; 4];

fn channels(Color { r, g, b, a }: Color) -> Channels {
    [r, g, b, a].map(f64::from)
}

fn product(a: f64, b: f64) -> f64 {
    (a * b / 255.0).round()
}

fn blended(blend: Blend, source: Channels, beneath: Channels, opacity: f64) -> Channels {
    let clear = 255.0 - source[3];
    std::array::from_fn(|i| {
        let (s, d) = (source[i], beneath[i]);
        let value = match blend {
            Blend::Copy | Blend::Masked => s + product(d, 255.0 - opacity),
            Blend::Alpha => s + product(d, clear),
            Blend::Add => s + d,
            Blend::Multiply => product(d, (s + clear).min(255.0)),
            Blend::Screen => s + product(d, 255.0 - s),
            Blend::Light | Blend::Subtract if i == 3 => d,
            Blend::Subtract => (d - s).max(0.0),
            Blend::Light => (d * (s + ((clear + 1.0) / 4.0).floor()).min(255.0) / 64.0).floor(),
            _ => panic!("{blend:?} is a new blend: add its formula to this test"),
        };
        value.min(255.0)
    })
}

#[derive(Clone, Copy, Debug)]
struct Options {
    flash: Color,
    tint: Color,
    opacity: u8,
}

impl Options {
    const NONE: Self = Self { flash: Color::TRANSPARENT, tint: Color::WHITE, opacity: 255 };

    fn expected(self, blend: Blend, source: Color, beneath: Color) -> Channels {
        let [s, d, flash, tint] = [source, beneath, self.flash, self.tint].map(channels);
        if blend == Blend::Masked && source == Color::TRANSPARENT {
            return d;
        }
        let opacity = f64::from(self.opacity);
        let recolored = std::array::from_fn(|i| {
            let flashed = product(s[i], 255.0 - flash[3]) + product(flash[i], s[3]);
            product(flashed.min(255.0), product(tint[i], opacity))
        });
        blended(blend, recolored, d, opacity)
    }

    fn check(self, source: &Surface, beneath: &Surface) {
        let draw = Draw::image(source).flash(self.flash).tint(self.tint).opacity(self.opacity);
        for &blend in Blend::ALL {
            let result = painted_over(beneath, |canvas| canvas.draw(draw.blend(blend)));
            let inputs = source.pixels().iter().zip(beneath.pixels());
            for ((&s, &d), &actual) in inputs.zip(result.pixels()) {
                let expected = self.expected(blend, s, d);
                assert_eq!(channels(actual), expected, "{blend:?} of {s:?} on {d:?}, {self:?}");
            }
        }
    }
}

/// Source channels run across and alpha down. The channel beneath is their sum and `shift`, so it
/// meets every value of each, and all 256 shifts give every triple.
fn check_blends(shift: u8) {
    let source = Surface::from_fn(256, 256, |x, y| {
        let (channel, a) = (x as u8, y as u8);
        Color { r: channel, g: channel.wrapping_mul(3), b: channel.wrapping_neg(), a }
    });
    let beneath = Surface::from_fn(256, 256, |x, y| {
        let value = ((x + y) as u8).wrapping_add(shift);
        Color { r: value, g: !value, b: value.wrapping_mul(5), a: value }
    });
    Options::NONE.check(&source, &beneath);
}

/// Every value of an option, on every value of each channel.
fn check_option(options: impl Fn(u8) -> Options) {
    for value in 0..=255 {
        let row = |shift: u8| {
            Surface::from_fn(256, 1, |x, _| {
                let x = x as u8;
                Color { r: x, g: !x, b: x.wrapping_mul(7), a: x.wrapping_add(shift) }
            })
        };
        options(value).check(&row(value & 0xf0), &row(value.wrapping_mul(3)));
    }
}

#[test]
fn blends_are_exact_for_every_pair_of_alpha_and_channel() {
    check_blends(0);
}

#[test]
#[ignore = "slow: scripts/check-raster runs it"]
fn blends_are_exact_for_every_alpha_channel_and_channel_beneath() {
    (0..=255).for_each(check_blends);
}

#[test]
fn every_opacity_is_exact() {
    check_option(|opacity| Options { opacity, ..Options::NONE });
}

#[test]
fn every_tint_is_exact() {
    check_option(|v| Options { tint: Color { r: v, g: !v, b: v ^ 85, a: v }, ..Options::NONE });
}

#[test]
fn every_flash_is_exact() {
    check_option(|v| Options { flash: Color { r: v, g: !v, b: v / 2, a: v }, ..Options::NONE });
}

#[test]
fn flash_comes_before_tint_and_opacity() {
    check_option(|v| Options {
        flash: Color::rgba(255, 90, 10, v),
        tint: Color::rgb(!v, v, 200),
        opacity: v.wrapping_mul(11),
    });
}

#[test]
fn straight_alpha_is_premultiplied_exactly_and_survives_saving() {
    for (channel, alpha) in (0..=255).flat_map(|c| (0..=255).map(move |a| (c, a))) {
        let color = Color::rgba(channel, 0, 255, alpha);
        let alpha = f64::from(alpha);
        assert_eq!(channels(color), [product(channel.into(), alpha), 0.0, alpha, alpha]);
        let [r, g, b, a] = color.to_straight();
        assert_eq!(Color::rgba(r, g, b, a), color);
    }
}

#[test]
fn no_opacity_changes_nothing_and_nor_does_neutral_light() {
    let beneath = Surface::from_fn(256, 1, |x, _| Color::rgba(x as u8, 255, 9, !(x as u8)));
    let cover = |color| Draw::rect(beneath.area(), color);
    let unseen =
        Blend::ALL.iter().map(|&blend| cover(Color::hex(0xc08040)).blend(blend).opacity(0));
    for draw in unseen.chain([cover(Color::rgb(64, 64, 64)).blend(Blend::Light)]) {
        assert_eq!(painted_over(&beneath, |canvas| canvas.draw(draw)), beneath, "{draw:?}");
    }
}

#[test]
fn the_first_swap_that_matches_counts_and_transparent_pixels_stay() {
    let [red, green, blue] = [0xff0000, 0x00ff00, 0x0000ff].map(Color::hex);
    let colors = [red, green, blue, Color::TRANSPARENT];
    let sprite = Sprite::from_fn(4, 1, |x, _| colors[x as usize]);
    let swaps = [(red, green), (red, blue), (green, red), (Color::TRANSPARENT, blue)];
    let swapped = |draw: Draw| crate::painted([4, 12], |c| c.draw(draw.swap_colors(&swaps)));
    assert_eq!(swapped(Draw::image(&sprite)).pixels()[..4], [green, red, blue, Color::TRANSPARENT]);
    assert_eq!(swapped(Draw::text("!", red)).pixel(0, 3), Some(green));
    assert_eq!(swapped(Draw::text("!", Color::TRANSPARENT)), Surface::new(4, 12));
}
