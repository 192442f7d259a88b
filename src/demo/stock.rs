//! The pictures, tables and programs that a timeline's sources need, each made once.

use std::path::Path;
use std::sync::Arc;

use super::Viewing;
use super::figures::{self, Letter};
use super::footage::Footage;
use super::shading::Shading;
use super::timeline::Source;
use crate::lab::Lab;
use crate::sheet::Sheet;
use crate::view::Panorama;

pub enum Made {
    Effect(Box<Lab>),
    Shader(Box<Shading>),
    Level(Box<Footage>),
    Vista(Box<Panorama>),
    Prop(Arc<Sheet>),
    Text(Vec<Letter>),
    Nothing,
}

/// In the order of the timeline's sources.
pub struct Stock(Vec<Option<Made>>);

impl Stock {
    pub fn new(sources: &[Source]) -> Self {
        Self(sources.iter().map(|_| None).collect())
    }

    /// Keeps what the `new` sources have in common with the `old`.
    pub fn follow(&mut self, old: &[Source], new: &[Source]) {
        let kept = |source| self.0[old.iter().position(|it| it == source)?].take();
        self.0 = new.iter().map(kept).collect();
    }

    /// Makes the first of `sources` that is missing, if any is, and tells the share before it.
    pub fn make_next(&mut self, sources: &[Source], viewing: Viewing) -> Option<f32> {
        let mut missing = (0..sources.len()).filter(|&at| self.0[at].is_none());
        let first = missing.next()?;
        // Those that cost nothing need no frame of their own.
        let is_quick = |made: &Made| matches!(made, Made::Nothing | Made::Text(_));
        _ = (first..sources.len()).find(|&at| !is_quick(self.get(sources, at, viewing)));
        Some(first as f32 / sources.len() as f32)
    }

    pub fn get(&mut self, sources: &[Source], at: usize, viewing: Viewing) -> &mut Made {
        self.0[at]
            .get_or_insert_with(|| make(&sources[at], viewing).expect("the reader has checked it"))
    }

    pub fn endless_shader<'a>(&self, sources: &'a [Source]) -> Option<&'a Path> {
        sources.iter().zip(&self.0).find_map(|pair| match pair {
            (Source::Shader(path, _), Some(Made::Shader(it))) if it.is_endless => Some(&**path),
            _ => None,
        })
    }
}

fn make(source: &Source, viewing: Viewing) -> Option<Made> {
    Some(match source {
        Source::Effect(name) => Made::Effect(Lab::open(name)?.into()),
        Source::Shader(path, text) => Made::Shader(Shading::new(path, text, viewing.host)?.into()),
        Source::Level(id, from) => Made::Level(Footage::new(id, *from, viewing)?.into()),
        Source::Vista([backdrop, tint, weather]) => {
            let level = Panorama::level(backdrop, tint, weather).ok()?;
            Made::Vista(Panorama::new(&level, viewing.art).into())
        }
        Source::Prop(name) => Made::Prop(viewing.art.prop(name)?),
        Source::Text { words, size, palette } => {
            Made::Text(figures::letters(words, *size, *palette))
        }
        _ => Made::Nothing,
    })
}
