//! Turns a draw into jobs. All clipping ends here.

mod meshes;
mod pictures;
mod polygons;
mod shapes;

use super::draw::Shape;
use super::job::{Job, Source};
use super::outline::Outline;
use super::shader::{Shader, Texture};
use super::style::Style;
use super::{Draw, Rect};

/// What is done with the jobs.
pub(super) trait Worker {
    /// Whether it looks at more of a job than its bounds.
    const DRAWS: bool = true;

    fn run(&mut self, job: &Job);
}

/// Draws nothing, and notes how far the jobs reach.
#[derive(Default)]
pub(super) struct Extent(pub Rect);

impl Worker for Extent {
    const DRAWS: bool = false;

    #[inline(always)]
    fn run(&mut self, job: &Job) {
        self.0 = self.0.union(job.bounds);
    }
}

pub(super) struct Planner<'a, W> {
    draw: &'a Draw<'a>,
    clip: Rect,
    /// The draw's position, in a type that no sum of positions and sizes overflows.
    at: [i64; 2],
    /// Off for the reference, so that tests check the shortcuts too.
    shortcuts: bool,
    worker: &'a mut W,
}

impl<'a, W: Worker> Planner<'a, W> {
    #[inline(always)]
    pub fn new(
        draw: &'a Draw<'a>,
        clip: Rect,
        shift_x: i64,
        shortcuts: bool,
        worker: &'a mut W,
    ) -> Self {
        Self { draw, clip, at: [i64::from(draw.x) + shift_x, draw.y.into()], shortcuts, worker }
    }

    #[inline(always)]
    pub fn plan(mut self) {
        let draw = self.draw;
        match draw.shape {
            Shape::Image { image, part } => self.image(image, part, &draw.placement, &draw.style),
            Shape::Indexed { image, palette } => self.sampled(
                Texture::Indexed(image, palette),
                image.area(),
                &draw.placement,
                &draw.style,
            ),
            Shape::Polygon { corners, color } => polygons::polygon(&mut self, corners, color),
            Shape::Mesh { triangles, image } => meshes::mesh(&mut self, triangles, image),
            Shape::Text { font, text, color } => self.text(font, text, color),
            Shape::Tiles(layer) => self.tiles(layer),
            Shape::Rect { rect, color } => {
                self.fill(self.place(rect), &Outline::Whole, &Source::Solid(color))
            }
            Shape::Gradient { rect, colors, radians, steps } => {
                shapes::gradient(&mut self, rect, colors, radians, steps)
            }
            Shape::Line { ends, color } => shapes::line(&mut self, ends, color),
            Shape::Ring { radius, thickness, color } => {
                shapes::ring(&mut self, radius, thickness, color)
            }
            Shape::Triangle { corners, color } => shapes::triangle(&mut self, corners, color),
            Shape::TexturedTriangle { corners, image, texels } => {
                shapes::textured_triangle(&mut self, corners, image, texels)
            }
        }
    }

    /// The visible part of a rectangle that is given relative to the draw's position.
    #[inline(always)]
    fn place(&self, rect: Rect) -> Rect {
        let [x, y] = self.at;
        self.clip.crop(x + i64::from(rect.x), y + i64::from(rect.y), rect.w.into(), rect.h.into())
    }

    /// The draw's position relative to the top left of `bounds`.
    #[inline(always)]
    fn position_in(&self, bounds: Rect) -> [i64; 2] {
        [self.at[0] - i64::from(bounds.x), self.at[1] - i64::from(bounds.y)]
    }

    /// The top left of `bounds`, counted from a pixel that is given relative to the draw's position.
    fn first_from(&self, anchor: [i64; 2], bounds: Rect) -> [i32; 2] {
        let position = self.position_in(bounds);
        [0, 1].map(|i| (-position[i] - anchor[i]) as i32)
    }

    /// A shader swaps its colours itself, before it mixes them.
    fn shade(&mut self, bounds: Rect, outline: &Outline, shader: &Shader, style: &Style) {
        self.fill_styled(bounds, outline, &Source::Shader(shader), &Style { swaps: &[], ..*style });
    }

    #[inline(always)]
    fn fill(&mut self, bounds: Rect, outline: &Outline, source: &Source) {
        self.fill_styled(bounds, outline, source, &self.draw.style);
    }

    #[inline(always)]
    fn fill_styled(&mut self, bounds: Rect, outline: &Outline, source: &Source, style: &Style) {
        if !bounds.is_empty() {
            self.worker.run(&Job { bounds, outline, source, style });
        }
    }
}
