//! The layers that cover only a part of the frame: sprites, props, text, lights and sparks.

use super::picture::{PALETTES, placed, ripples, styled, window};
use super::stock::Made;
use super::timeline::{Pose, Setting, Source};
use crate::lab::kit::*;
use crate::raster::Font;
use crate::view::{Art, prop_part};

/// The radius of a glow or a hoop at a scale of 1, in pixels.
const RADIUS: i32 = 100;
const MOST_RAYS: i32 = 200;
const MOST_SPARKS: i32 = 3000;
/// So many letters are on their way in at once, as a text is revealed.
const ARRIVING: f32 = 4.0;

/// Pictures that any layer may use.
pub struct Shapes {
    glow: Sprite,
    spark: Sprite,
}

impl Shapes {
    pub fn new() -> Self {
        Self { glow: Sprite::glow(RADIUS), spark: Sprite::glow(6) }
    }
}

pub struct Letter {
    picture: Sprite,
    /// From the middle of the letter before to that of the next, in pixels.
    room: i32,
}

pub fn letters(words: &str, size: i32, palette: Option<usize>) -> Vec<Letter> {
    let letter = |character: char| {
        let text = character.to_string();
        let width = Font::builtin().size(&text)[0];
        let picture = match palette {
            // A metal that mirrors a horizon: light from above, and a glow from below.
            Some(at) => lettering(&text, size, &[6, 5, 4, 3, 2, 3, 4].map(|it| PALETTES[at].1[it])),
            None => {
                let mut plate = Surface::new(width * size + 2, Font::LINE_HEIGHT * size + 4);
                for (x, y, ink) in [
                    (0, 1, INK),
                    (2, 1, INK),
                    (1, 0, INK),
                    (1, 2, INK),
                    (2, 3, INK),
                    (1, 1, Color::WHITE),
                ] {
                    plate.canvas().draw(Draw::text(&text, ink).at(x, y).scale(size as f32));
                }
                Sprite::new(&plate)
            }
        };
        Letter { picture, room: (width + 1) * size }
    };
    let words = if palette.is_some() { words.to_uppercase() } else { words.to_owned() };
    words.chars().map(letter).collect()
}

pub struct Figure<'a> {
    pub source: &'a Source,
    pub made: &'a Made,
    pub art: &'a Art,
    pub shapes: &'a Shapes,
}

impl Figure<'_> {
    pub fn draw(&self, pose: Pose, scratch: &mut Surface, canvas: &mut Canvas) {
        let scatter = pose.get(Setting::Scatter);
        if scatter > 0.0 {
            scratch.canvas().clear(Color::TRANSPARENT);
            self.draw_whole(pose, &mut scratch.canvas());
            draw_scattered(scratch, scatter, pose, canvas);
        } else {
            self.draw_whole(pose, canvas);
        }
    }

    fn draw_whole(&self, pose: Pose, canvas: &mut Canvas) {
        let mut room = [0; 90];
        let (ripples, is_flipped) = (ripples(pose, &mut room), pose.whole(Setting::Flip) > 0);
        let ([x, y], scale) =
            ([Setting::X, Setting::Y].map(|it| pose.whole(it)), pose.get(Setting::Scale));
        let finished = |draw| styled(placed(draw, pose), pose).row_offsets(ripples);
        match (self.source, self.made) {
            (Source::Sprite { sheet, clip }, _) => {
                let frame = self.art.sheet(sheet).frame_at(clip, pose.seconds());
                canvas.draw(finished(frame.draw().flip_x(is_flipped)));
            }
            (_, Made::Prop(sheet)) => {
                for clip in sheet.clips() {
                    let draw = finished(prop_part(sheet, clip, pose.seconds(), is_flipped));
                    canvas.draw(if clip.name().starts_with("glow") {
                        draw.blend(Blend::Add)
                    } else {
                        draw
                    });
                }
            }
            (_, Made::Text(letters)) => draw_text(letters, pose, ripples, canvas),
            (Source::Glow, _) => {
                canvas.draw(finished(Draw::image(&self.shapes.glow).centered()).blend(light(pose)));
            }
            (Source::Hoop, _) => {
                let (radius, thickness) = (scale * RADIUS as f32, pose.whole(Setting::Thickness));
                canvas.draw(styled(
                    Draw::ring(x, y, radius as i32, thickness, Color::WHITE).smooth(),
                    pose,
                ));
            }
            (Source::Rays, _) => draw_rays(pose, canvas),
            (Source::Sparks, _) => draw_sparks(&self.shapes.spark, pose, canvas),
            _ => canvas.draw(styled(Draw::rect(window(pose), Color::WHITE), pose)),
        }
    }
}

/// Lights are added, unless the layer says otherwise.
fn light(pose: Pose) -> Blend {
    if pose.layer.blend == Blend::Alpha { Blend::Add } else { pose.layer.blend }
}

/// Each letter drops into its place white hot, and cools there.
fn draw_text(letters: &[Letter], pose: Pose, ripples: &[i16], canvas: &mut Canvas) {
    let [spacing, wave, reveal] =
        [Setting::Spacing, Setting::Wave, Setting::Reveal].map(|it| pose.get(it));
    let count = letters.len() as f32;
    let width = letters.iter().map(|it| it.room).sum::<i32>() as f32 + spacing * (count - 1.0);
    let mut left = -width / 2.0;
    for (number, Letter { picture, room }) in letters.iter().enumerate() {
        let middle = left + *room as f32 / 2.0;
        left += *room as f32 + spacing;
        let away = 1.0 - ((reveal * (count + ARRIVING) - number as f32) / ARRIVING).clamp(0.0, 1.0);
        let [w, h] = [picture.width(), picture.height()].map(|side| side as f32);
        let lift = away * away * h * 0.4 + wave * sin(middle * 0.02 - pose.seconds() as f32 * 5.0);
        let draw = Draw::image(picture).pivot((w / 2.0 - middle).floor(), (h / 2.0 + lift).floor());
        let draw = styled(placed(draw, pose), pose).row_offsets(ripples);
        let opacity = byte(pose.get(Setting::Opacity).min(1.0) * (2.0 - 2.0 * away).min(1.0));
        let heat = Color::WHITE.faded(byte(away.max(pose.get(Setting::Light))));
        canvas.draw(draw.flash(heat).opacity(opacity));
    }
}

/// Blows each square of four pixels along a curl of its own, and turns it into a spark on the way.
fn draw_scattered(figure: &Surface, scatter: f32, pose: Pose, canvas: &mut Canvas) {
    for (y, row) in (0..).zip(figure.rows()).step_by(2) {
        for (x, &color) in (0..).zip(row).step_by(2).filter(|(_, color)| color.a > 0) {
            let luck = |salt| chance(x + y * WIDTH, salt);
            let gone = (scatter * 1.5 - 0.5 * luck(1)).clamp(0.0, 4.0);
            let (angle, reach) =
                (TAU * luck(2) + gone * 2.0, gone * gone * (60.0 + 340.0 * luck(3)));
            let (dx, dy) = (reach * cos(angle), reach * (0.6 * sin(angle) - 0.2));
            let spark =
                color.mix(pose.layer.color.mix(Color::hex(0xffa040), 150), byte(gone * 1.5));
            let side = if gone > 0.25 + luck(4) * 0.6 { 1 } else { 2 };
            let square = Rect::new(x + dx as i32, y + dy as i32, side, side);
            let opacity = byte((1.5 - gone - 0.6 * luck(5)) * 2.0 * f32::from(color.a) / 255.0);
            canvas.draw(Draw::rect(square, spark).opacity(opacity));
        }
    }
}

fn draw_rays(pose: Pose, canvas: &mut Canvas) {
    let [x, y, scale, turns] =
        [Setting::X, Setting::Y, Setting::Scale, Setting::Angle].map(|it| pose.get(it));
    let count = pose.whole(Setting::Count).min(MOST_RAYS);
    for ray in 0..count {
        let tip = |along: f32| {
            let angle = TAU * (turns + (ray as f32 + along) / count as f32);
            [x + scale * 1000.0 * cos(angle), y + scale * 1000.0 * sin(angle)]
        };
        let ray = Draw::triangle([[x, y], tip(0.0), tip(0.5)], Color::WHITE);
        canvas.draw(styled(ray, pose).blend(light(pose)));
    }
}

/// Motes that twinkle and drift, the near ones fastest, and wrap round within the layer's window.
fn draw_sparks(glow: &Sprite, pose: Pose, canvas: &mut Canvas) {
    let (area, time) = (window(pose), pose.seconds() as f32);
    let [pan, rise, scale, opacity] =
        [Setting::Pan, Setting::Rise, Setting::Scale, Setting::Opacity].map(|it| pose.get(it));
    for spark in 0..if area.is_empty() { 0 } else { pose.whole(Setting::Count).min(MOST_SPARKS) } {
        let luck = |salt| chance(spark, salt + 8 * pose.clock.copy as i32);
        let near = 0.3 + 0.7 * luck(1) * luck(1);
        let sway = 9.0 * near * sin(time * (0.8 + luck(2)) + TAU * luck(3));
        let across = (luck(4) + (sway - pan * near) / area.w as f32).rem_euclid(1.0);
        let down = (luck(5) - rise * near / area.h as f32).rem_euclid(1.0);
        let (x, y) =
            (area.x + (across * area.w as f32) as i32, area.y + (down * area.h as f32) as i32);
        let inside = 8.0 * across.min(1.0 - across).min(down.min(1.0 - down));
        let shine = opacity * inside.min(1.0) * (0.7 + 0.3 * sin(time * 5.0 + TAU * luck(6)));
        let halo = Draw::image(glow).centered().scale(scale.max(0.0) * near);
        for draw in [halo, Draw::rect(Rect::new(0, 0, 1, 1), Color::WHITE)] {
            canvas
                .draw(draw.at(x, y).tint(pose.layer.color).opacity(byte(shine)).blend(light(pose)));
        }
    }
}
