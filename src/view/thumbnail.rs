//! Small pictures of what a level can hold, for the editor's palette.

use std::sync::Arc;

use super::{Art, Preview, Sight, TILE, looks};
use crate::raster::{Canvas, Color, Draw, Image, Rect, Surface};
use crate::sheet::Sheet;
use crate::sim::Pose;
use crate::sim::blueprint::{Blueprint, Entry};

/// The side of a thumbnail, in pixels.
pub(crate) const SIDE: i32 = 24;
/// Room for the largest prop, about its pivot.
const ROOM: Rect = Rect::new(-512, -512, 1024, 1024);

/// The picture of the actor that a glyph stands for, as it starts.
pub(crate) fn of_actor(glyph: char, rules: &str, art: &Art) -> Option<Surface> {
    let row = format!("..{glyph}..");
    let rows = [".....", &row, "#####"].into_iter();
    let level =
        Blueprint::new(vec![Entry::new("rules", rules)], rows).compile_unfinished("").ok()?;
    let Pose { state, flipped, .. } = looks::pose(level.actors().first()?);
    Some(shrunk(&[art.sheet(state.sheet).frame_at(state.clip, 0.0).draw().flip_x(flipped)]))
}

pub(crate) fn of_clip(sheet: &str, clip: &str, art: &Art) -> Surface {
    shrunk(&[art.sheet(sheet).frame_at(clip, 0.0).draw()])
}

pub(crate) fn of_prop(name: &str, art: &Art) -> Option<Surface> {
    Some(shrunk(&parts(&*art.prop(name)?).collect::<Vec<_>>()))
}

/// A prop at its true size, and where its top left lies from that of its cell.
pub(crate) fn of_whole_prop(name: &str, art: &Art) -> Option<(Surface, [i32; 2])> {
    let sheet = art.prop(name)?;
    let boxes = sheet.frames().iter().map(|frame| frame.draw().bounds(ROOM));
    Some(in_its_cell(parts(&sheet), boxes.fold(Rect::default(), Rect::union)))
}

/// The same for a figure.
pub(crate) fn of_whole_figure(name: &str, art: &Art) -> Option<(Surface, [i32; 2])> {
    let sheet = art.sheet("figures");
    let picture = sheet.frames()[sheet.clip(name)?.frame_at(0.0)].draw();
    Some(in_its_cell([picture].into_iter(), picture.bounds(ROOM)))
}

/// `area` is what the draws cover, about their pivot.
fn in_its_cell<'a>(draws: impl Iterator<Item = Draw<'a>>, area: Rect) -> (Surface, [i32; 2]) {
    let mut whole = Surface::new(area.w, area.h);
    draws.for_each(|draw| whole.canvas().draw(draw.at(-area.x, -area.y)));
    let hangs = area.bottom() > -area.y;
    (whole, [area.x + TILE / 2, area.y + if hangs { 0 } else { TILE }])
}

/// All of a prop but its glow.
fn parts(sheet: &Sheet) -> impl Iterator<Item = Draw<'_>> {
    let solid = sheet.clips().iter().filter(|clip| !clip.name().starts_with("glow"));
    solid.map(|clip| sheet.frames()[clip.frame_at(0.0)].draw())
}

/// Pictures of what has no sheet, such as rock and water: each of `glyphs`, as a level draws it.
pub(crate) fn of_ground(glyphs: &[char], art: &Arc<Art>) -> Vec<Surface> {
    const PITCH: i32 = 4;
    let patch: String = glyphs.iter().map(|glyph| format!(".{glyph}{glyph}.")).collect();
    let rows = ["", "", &patch, &patch, "", "."].into_iter();
    let blueprint = &Blueprint::new(vec![Entry::new("rules", "ember")], rows);
    let mut frame = Surface::new(super::FRAME_WIDTH, super::FRAME_HEIGHT);
    let (side, corner) = (TILE, [0, 0]);
    let sight =
        Sight { blueprint, art, side, corner, ticks: 0, with_darkness: false, high_contrast: true };
    Preview::default().draw(sight, &mut frame.canvas());
    let cut = |number: i32| {
        let [left, top] = [(number * PITCH + 1) * TILE + 4, 2 * TILE - 4];
        Surface::from_fn(SIDE, SIDE, |x, y| frame.pixel(left + x, top + y).unwrap_or(Color::BLACK))
    };
    (0..glyphs.len() as i32).map(cut).collect()
}

/// The draws together, in the middle of a thumbnail, and made smaller only if they must be.
fn shrunk(draws: &[Draw]) -> Surface {
    let area = draws.iter().map(|draw| draw.bounds(ROOM)).fold(Rect::default(), Rect::union);
    let side = area.w.max(area.h).max(SIDE);
    let mut whole = Surface::new(side, side);
    let [x, y] = [(side - area.w) / 2 - area.x, (side - area.h) / 2 - area.y];
    draws.iter().for_each(|draw| whole.canvas().draw(draw.at(x, y)));
    Surface::from_fn(SIDE, SIDE, |x, y| {
        let [columns, rows] = [x, y].map(|at| at * side / SIDE..(at + 1) * side / SIDE);
        let (whole, count) = (&whole, columns.len() * rows.len());
        let pixels = rows.flat_map(|y| columns.clone().filter_map(move |x| whole.pixel(x, y)));
        mean(pixels, count as u32)
    })
}

/// Draws `picture` at half its size. Each pixel is the mean of four, so thin things stay in sight.
pub(super) fn halve(picture: &Image, canvas: &mut Canvas) {
    let mut rows = picture.rows();
    for (out, (upper, lower)) in
        canvas.rows_mut().zip(std::iter::from_fn(|| rows.next().zip(rows.next())))
    {
        let squares = upper.as_chunks::<2>().0.iter().zip(lower.as_chunks::<2>().0);
        for (pixel, (&[a, b], &[c, d])) in out.iter_mut().zip(squares) {
            *pixel = mean([a, b, c, d].into_iter(), 4);
        }
    }
}

#[inline]
fn mean(pixels: impl Iterator<Item = Color>, count: u32) -> Color {
    let sums = pixels.fold([0; 4], |[r, g, b, a]: [u32; 4], it| {
        [r + u32::from(it.r), g + u32::from(it.g), b + u32::from(it.b), a + u32::from(it.a)]
    });
    let [r, g, b, a] = sums.map(|sum| (sum / count) as u8);
    Color { r, g, b, a }
}
