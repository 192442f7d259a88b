//! Plans for images, text and tile layers.

use super::{Planner, Worker};
use crate::draw::Shape;
use crate::job::{Mapping, Plane, Source};
use crate::outline::{Outline, Strip};
use crate::placement::{Pivot, Placement};
use crate::shader::{Sampler, Shader, Texture};
use crate::style::Style;
use crate::{Blend, Color, Draw, Font, Image, Rect, TileLayer};

/// A repeating image with fewer pixels than this is sampled, not drawn copy by copy.
const SMALLEST_REPEATED_COPY: i32 = 64;

impl<W: Worker> Planner<'_, W> {
    #[inline(always)]
    pub(super) fn image(
        &mut self,
        image: &Image,
        part: Rect,
        placement: &Placement,
        style: &Style,
    ) {
        if part.is_empty() {
            return;
        }
        let picture = self.picture(image, part, placement, style);
        match whole_pixel_corner(part, placement) {
            Some([x, y]) if !placement.repeat => {
                self.rows(&picture, [self.at[0] + x, self.at[1] + y], style)
            }
            Some(corner) if part.w * part.h >= SMALLEST_REPEATED_COPY => {
                self.copies(&picture, corner, style)
            }
            _ => self.mapped(&picture, placement, style),
        }
    }

    /// Plans the draw if it is the common blit, and says whether it was.
    #[inline(always)]
    pub fn try_blit(mut self) -> bool {
        let Draw { shape, placement, style, row_offsets, .. } = *self.draw;
        if let Shape::Image { image, part } = shape
            && !part.is_empty()
            && !placement.repeat
            && row_offsets.is_empty()
            && let Some([x, y]) = whole_pixel_corner(part, &placement)
        {
            let picture = self.picture(image, part, &placement, &style);
            self.rows(&picture, [self.at[0] + x, self.at[1] + y], &style);
            return true;
        }
        false
    }

    #[inline(always)]
    fn picture<'p>(
        &self,
        image: &'p Image,
        part: Rect,
        placement: &Placement,
        style: &Style,
    ) -> Picture<'p> {
        let shown = if self.trims(style) { part.intersect(image.visible) } else { part };
        Picture { image, part, shown, flip: placement.flip }
    }

    /// The common blit: rows of the picture onto rows of the canvas.
    #[inline(always)]
    fn rows(&mut self, picture: &Picture, [x, y]: [i64; 2], style: &Style) {
        let (shown, flipped) = (picture.shown, picture.shown_when_flipped());
        let (x, y) = (x + i64::from(flipped.x), y + i64::from(flipped.y));
        let bounds = self.clip.crop(x, y, shown.w.into(), shown.h.into());
        if bounds.is_empty() {
            return;
        }
        let (cut_x, cut_y) = ((i64::from(bounds.x) - x) as i32, (i64::from(bounds.y) - y) as i32);
        let column = shown.x + if picture.flip[0] { shown.w - 1 - cut_x } else { cut_x };
        let row = shown.y + if picture.flip[1] { shown.h - 1 - cut_y } else { cut_y };
        let (image, flip) = (picture.image, picture.flip);
        let source = Source::Rows { image, first: [column as usize, row as usize], flip };
        self.fill_styled(bounds, &Outline::Whole, &source, style);
    }

    #[inline(never)]
    fn copies(&mut self, picture: &Picture, corner: [i64; 2], style: &Style) {
        let starts = |corner: i64, from: i32, to: i32, size: i32| {
            let first = i64::from(from) - (i64::from(from) - corner).rem_euclid(size.into());
            (first..to.into()).step_by(size as usize)
        };
        let (clip, part) = (self.clip, picture.part);
        for y in starts(self.at[1] + corner[1], clip.y, clip.bottom(), part.h) {
            for x in starts(self.at[0] + corner[0], clip.x, clip.right(), part.w) {
                self.rows(picture, [x, y], style);
            }
        }
    }

    /// The pixels that a picture may reach, with the centre of each mapped back into the picture.
    #[inline(always)]
    fn mapping(&self, part: Rect, placement: &Placement) -> Option<(Rect, Mapping)> {
        let projection = placement.projection([part.w, part.h])?;
        let [left, right] = projection.reach(0, [part.w, part.h]);
        let [top, bottom] = projection.reach(1, [part.w, part.h]);
        let (x, y, repeat) = (self.at[0] as f64, self.at[1] as f64, placement.repeat);
        let near = self.clip.crop_between([x + left, y + top], [x + right, y + bottom]);
        let bounds = if repeat { self.clip } else { near };
        if bounds.is_empty() || part.is_empty() {
            return None;
        }

        // Rounding starts from the draw's position, never from the clip, so that a picture keeps
        // its pixels as it moves and bands meet exactly.
        let fraction_bits = Mapping::fraction_bits_for(part);
        let mut mapping = Mapping { part, planes: [Plane::default(); 2], fraction_bits, repeat };
        mapping.aim(
            self.position_in(bounds),
            projection.start(),
            projection.inverse,
            placement.flip,
        );
        Some((bounds, mapping))
    }

    /// A picture that is indexed, or smooth.
    #[inline(never)]
    pub(super) fn sampled(
        &mut self,
        texture: Texture,
        part: Rect,
        placement: &Placement,
        style: &Style,
    ) {
        let Some((bounds, mapping)) = self.mapping(part, placement) else { return };
        // Pixels that land on whole ones have nothing to mix.
        let is_smooth = placement.is_smooth && whole_pixel_corner(part, placement).is_none();
        let repeat = placement.repeat;
        let [columns, rows] =
            [0, 1].map(|i| Strip::new(mapping.planes[i], 0..mapping.periods()[i]));
        let within = Outline::Convex([columns, rows, Strip::ALL, Strip::ALL]);
        let sampler = Sampler { texture, part, swaps: style.swaps, is_smooth, repeat };
        let outline = if repeat { &Outline::Whole } else { &within };
        self.shade(bounds, outline, &Shader::Sampled(sampler, mapping), style);
    }

    /// Any other placement.
    #[inline(never)]
    fn mapped(&mut self, picture: &Picture, placement: &Placement, style: &Style) {
        let &Picture { image, part, shown, .. } = picture;
        if placement.is_smooth {
            return self.sampled(Texture::Colors(image), part, placement, style);
        }
        let mapping = self.mapping(part, placement).filter(|_| !shown.is_empty());
        let Some((bounds, mut mapping)) = mapping else { return };
        let fraction_bits = mapping.fraction_bits;
        if placement.repeat {
            return self.fill_styled(
                bounds,
                &Outline::Whole,
                &Source::Mapped(image, mapping),
                style,
            );
        }
        let [u, v] = mapping.planes;
        let fixed = |pixels: i32| i64::from(pixels) << fraction_bits;
        let shown = shown.moved(-part.x, -part.y);
        let mut strips = [
            Strip::new(u, fixed(shown.x)..fixed(shown.right())),
            Strip::new(v, fixed(shown.y)..fixed(shown.bottom())),
            Strip::ALL,
            Strip::ALL,
        ];
        if self.shortcuts && u.per_y == 0 && v.per_x == 0 && u.per_x != 0 && v.per_y != 0 {
            // Scaled but not turned, so the outline is a rectangle.
            let (columns, rows) = (strips[0].extent(), strips[1].extent());
            let (x, y) = (columns.start + i64::from(bounds.x), rows.start + i64::from(bounds.y));
            let exact = bounds.crop(x, y, columns.end - columns.start, rows.end - rows.start);
            if !exact.is_empty() {
                mapping.planes[0].origin += i64::from(exact.x - bounds.x) * u.per_x;
                mapping.planes[1].origin += i64::from(exact.y - bounds.y) * v.per_y;
                self.fill_styled(exact, &Outline::Whole, &Source::Mapped(image, mapping), style);
            }
            return;
        }
        if let Some([sums, differences]) = image.diagonals.filter(|_| self.trims(style)) {
            // Cutting off transparent corners saves a fifth of a round sprite's pixels.
            let (sum, difference) = (part.x + part.y, part.x - part.y);
            strips[2] = Strip::new(u.plus(1, v), fixed(sums[0] - sum)..fixed(sums[1] - sum + 2));
            let (least, most) = (differences[0] - difference, differences[1] - difference);
            strips[3] = Strip::new(u.plus(-1, v), fixed(least - 1)..fixed(most + 1));
        }
        self.fill_styled(bounds, &Outline::Convex(strips), &Source::Mapped(image, mapping), style);
    }

    /// Transparent margins change nothing, unless they are copied.
    #[inline(always)]
    fn trims(&self, style: &Style) -> bool {
        self.shortcuts && style.blend != Blend::Copy
    }

    /// Each glyph is an image whose pivot is that of the whole text.
    #[inline(never)]
    pub(super) fn text(&mut self, font: &Font, text: &str, color: Color) {
        let (placement, style) = (self.draw.placement, self.draw.style);
        let size =
            if matches!(placement.pivot, Pivot::Point(_)) { [0; 2] } else { font.size(text) };
        let [pivot_x, pivot_y] = placement.pivot_of(size);
        // Glyphs are white, and one swap colours them.
        let style = Style { swaps: &[(Color::WHITE, style.swapped(color))], ..style };
        for (glyph, [x, y]) in font.layout(text) {
            let pivot = Pivot::Point([pivot_x - x as f32, pivot_y - y as f32]);
            self.image(
                glyph,
                glyph.area(),
                &Placement { pivot, repeat: false, ..placement },
                &style,
            );
        }
    }

    #[inline(never)]
    pub(super) fn tiles(&mut self, layer: &TileLayer) {
        let ([x, y], [w, h]) = (self.at, layer.size_in_pixels());
        let bounds =
            if self.draw.placement.repeat { self.clip } else { self.clip.crop(x, y, w, h) };
        if w > 0 && h > 0 {
            let [x, y] = self.position_in(bounds);
            let first = [(-x).rem_euclid(w) as usize, (-y).rem_euclid(h) as usize];
            self.fill(bounds, &Outline::Whole, &Source::Tiles { layer, first });
        }
    }
}

struct Picture<'a> {
    image: &'a Image,
    part: Rect,
    /// What of `part` is worth drawing.
    shown: Rect,
    flip: [bool; 2],
}

impl Picture<'_> {
    /// Where `shown` lies within the flipped part.
    #[inline(always)]
    fn shown_when_flipped(&self) -> Rect {
        let (part, shown) = (self.part, self.shown);
        let x =
            if self.flip[0] { (part.x + part.w) - (shown.x + shown.w) } else { shown.x - part.x };
        let y =
            if self.flip[1] { (part.y + part.h) - (shown.y + shown.h) } else { shown.y - part.y };
        Rect { x, y, ..shown }
    }
}

/// The top left of the flipped part, relative to the draw's position, if the placement only
/// flips it and moves it by whole pixels.
#[inline(always)]
fn whole_pixel_corner(part: Rect, placement: &Placement) -> Option<[i64; 2]> {
    if placement.turns != 0 || placement.map.is_some() {
        return None;
    }
    if matches!(placement.pivot, Pivot::TopLeft) {
        return Some([0, 0]);
    }
    let [x, y] = placement.pivot_of([part.w, part.h]);
    let corner = |pivot: f32, size: i32, flip: bool| {
        let whole = pivot as i16;
        (f32::from(whole) == pivot)
            .then(|| if flip { i64::from(whole) - i64::from(size) } else { -i64::from(whole) })
    };
    Some([corner(x, part.w, placement.flip[0])?, corner(y, part.h, placement.flip[1])?])
}

impl Mapping {
    /// Sets the planes. The centre of the pixel `anchor` shows the point `start` of the flipped
    /// part, and `steps` say how that point's column, and its row, change to the right and down.
    #[inline(always)]
    pub(super) fn aim(
        &mut self,
        anchor: [i64; 2],
        start: [f64; 2],
        steps: [[f64; 2]; 2],
        flip: [bool; 2],
    ) {
        const LONGEST_STEP: i64 = 1 << 33;
        let (one, periods) = (f64::from(1 << self.fraction_bits), self.periods());
        // Rounding up settles ties, such as each third pixel at a scale of 1.5, all one way.
        let fixed = |value: f64| {
            let cut = (value * one) as i64;
            cut.saturating_add(i64::from((cut as f64) < value * one))
        };
        let step = |value: f64| fixed(value).clamp(-LONGEST_STEP, LONGEST_STEP);
        for axis in [0, 1] {
            let (period, mut value) = (periods[axis], i128::from(fixed(start[axis])));
            let (mut per_x, mut per_y) = (step(steps[axis][0]), step(steps[axis][1]));
            if flip[axis] {
                (value, per_x, per_y) = (i128::from(period) - 1 - value, -per_x, -per_y);
            }
            self.planes[axis] = if self.repeat {
                Plane::periodic(anchor, value, per_x, per_y, period)
            } else {
                Plane::through(anchor, value, per_x, per_y)
            };
        }
    }
}
