//! A level's own look: its theme, with what its headers change.

use std::cell::RefCell;
use std::sync::Arc;

use super::Art;
use super::backdrop::Backdrop;
use super::props::Props;
use super::terrain::{Liquid, RockTexture};
use crate::raster::Color;
use crate::sim::scenery::Scenery;
use crate::sim::{Level, Theme};

/// How many looks are kept: enough for a level and the scenery of the menus round it.
const KEPT: usize = 3;

thread_local! {
    /// The last used comes last. Each attempt has a new view, which finds its look here.
    static RECENT: RefCell<Vec<Arc<LevelLook>>> = const { RefCell::new(Vec::new()) };
}

pub(super) struct LevelLook {
    /// What it was painted from.
    source: (Arc<Art>, Theme, Scenery),
    pub backdrop: Backdrop,
    pub texture: RockTexture,
    pub liquid: Liquid,
    pub props: Props,
    /// The name of the sheet of its plants, crystals or machinery.
    pub dressing: &'static str,
    pub lamp: Color,
    pub lamp_shade: Color,
}

impl LevelLook {
    /// Paints it, unless it was in use of late.
    pub fn of(level: &Level, art: &Arc<Art>) -> Arc<Self> {
        RECENT.with_borrow_mut(|recent| {
            let known = recent.iter().position(|look| {
                let (its_art, theme, scenery) = &look.source;
                Arc::ptr_eq(its_art, art) && *theme == level.theme() && scenery == level.scenery()
            });
            let look =
                known.map_or_else(|| Arc::new(Self::paint(level, art)), |at| recent.remove(at));
            if recent.len() == KEPT {
                recent.remove(0);
            }
            recent.push(Arc::clone(&look));
            look
        })
    }

    pub fn art(&self) -> &Art {
        &self.source.0
    }

    /// The name of its clip in the sheet `spikes`.
    pub fn spikes(&self) -> &str {
        &self.art().look(self.source.1).palette.spikes
    }

    /// Follows an edit of the level, and tells whether its rock may now look different. Only the
    /// props are placed again, if nothing else has changed.
    pub fn follow(&mut self, level: &Level, art: &Arc<Art>) -> bool {
        let ((its_art, theme, old), new) = (&self.source, level.scenery());
        let paints = |it: &Scenery| (it.backdrop, it.tint, it.weather);
        if !Arc::ptr_eq(its_art, art) || *theme != level.theme() || paints(old) != paints(new) {
            *self = Self::paint(level, art);
            return true;
        }
        if old != new {
            (self.props, self.source.2) = (Props::new(new, art, self.backdrop.air), new.clone());
        }
        false
    }

    pub fn paint(level: &Level, art: &Arc<Art>) -> Self {
        let (theme, scenery) = (art.look(level.theme()), level.scenery());
        let backdrop = Backdrop::new(&theme.palette, scenery);
        Self {
            source: (Arc::clone(art), level.theme(), scenery.clone()),
            texture: theme.texture().tinted(&theme.palette, scenery.tint.map(Color::hex)),
            props: Props::new(scenery, art, backdrop.air),
            backdrop,
            liquid: theme.palette.liquid,
            dressing: theme.dressing,
            lamp: theme.lamp,
            lamp_shade: theme.palette.lamp_shade.0,
        }
    }
}
