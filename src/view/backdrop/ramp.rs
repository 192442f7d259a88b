//! All of a backdrop's colours, from one tint. Shadows turn towards violet and lights towards gold,
//! and no tint is let near the brightness or the strength of what the player must see.

use super::plate::Ink;
use crate::raster::Color;
use crate::view::hue::{Lch, SHADOW_HUE, SUN_HUE};
use crate::view::noise::mix;

const STEPS: usize = 26;
/// Each layer's place on the ramp, and how far a shade moves it, from the farthest.
const IN_A_CAVE: [(f32, f32); 3] = [(0.43, 0.048), (0.3, 0.066), (0.16, 0.062)];
const UNDER_THE_SKY: [(f32, f32); 3] = [(0.58, 0.036), (0.41, 0.052), (0.23, 0.05)];
/// How much lighter than the farthest layer the fog is.
const FOG: f32 = 0.1;

pub(super) struct Ramp {
    pub tint: Lch,
    layers: [(f32, f32); 3],
    colors: [Color; STEPS],
    gleams: [Color; 3],
    lamps: [Color; 2],
}

impl Ramp {
    pub fn new(tint: Color, is_open_sky: bool) -> Self {
        let tint = Lch::of(tint);
        let brightest =
            if is_open_sky { 0.46 + tint.light * 0.38 } else { 0.47 + tint.light * 0.1 };
        // Embers are gold and dangers red, so warm tints are held back most.
        let chroma =
            (tint.chroma * 0.85).min(if tint.is_warm() && !is_open_sky { 0.092 } else { 0.11 });
        let shade = |place: f32| {
            let (shadow, sun) = ((1.0 - place / 0.85).max(0.0), (place - 0.68).max(0.0));
            let [cooling, warming] = match is_open_sky {
                true if tint.is_warm() => [(shadow * 1.7).min(1.05), sun * 1.3],
                // Dark yellow is mud, so it gives way to plum early.
                false if tint.is_warm() => [(shadow * 1.05 + 0.06).min(0.85), sun * 0.4],
                _ => [shadow * 0.66, sun * 0.45],
            };
            let own = Lch {
                light: mix(0.15, brightest, place),
                chroma: chroma * (0.6 + 0.5 * place),
                ..tint
            };
            let own = own.turned(SHADOW_HUE, cooling).turned(SUN_HUE, warming);
            own.leaning(Lch { chroma: 0.06, hue: SHADOW_HUE, ..own }, shadow * 0.3)
        };
        let gleam = |step: usize| {
            let (light, chroma) =
                (brightest - 0.07 + step as f32 * 0.075, (chroma + 0.015).min(0.11));
            Lch { light, chroma, ..tint }.turned(SUN_HUE, 0.02 + step as f32 * 0.08).color()
        };
        Self {
            tint,
            layers: if is_open_sky { UNDER_THE_SKY } else { IN_A_CAVE },
            colors: std::array::from_fn(|step| shade(step as f32 / (STEPS - 1) as f32).color()),
            gleams: std::array::from_fn(gleam),
            lamps: if is_open_sky { [0xb8683c, 0xe8a858] } else { [0x86492f, 0xb47840] }
                .map(Color::hex),
        }
    }

    /// The colour at a `place` from 0 to 1. Only the borders between steps are dithered.
    #[inline]
    pub fn at(&self, place: f32, dither: f32) -> Color {
        self.colors[((place * (STEPS - 1) as f32 + 0.15 + dither * 0.7) as usize).min(STEPS - 1)]
    }

    /// The colour of an ink in the layer at `depth`, under `fog` from 0 to 1.
    pub fn ink(&self, ink: Ink, depth: usize, fog: f32, dither: f32) -> Color {
        let (place, step) = self.layers[depth];
        let distant = |color: Color| {
            let veil = (0.42 - depth as f32 * 0.19).max(fog);
            color.mix(self.at(place, 0.5), (veil * 8.0) as u8 * 31)
        };
        match ink {
            Ink::Shade(shade) => {
                // Clear of fog, a shade is one flat colour.
                let own =
                    ((place + shade * step) * (STEPS - 1) as f32).round() / (STEPS - 1) as f32;
                self.at(mix(own, self.layers[0].0 + FOG, fog), dither)
            }
            Ink::Gleam(step) => distant(self.gleams[usize::from(step)]),
            Ink::Lamp(step) => distant(self.lamps[usize::from(step)]),
            Ink::Hole | Ink::Skip => Color::TRANSPARENT,
        }
    }

    /// The light that rises from below, in a neighbouring hue.
    pub fn haze(&self) -> Color {
        let hue = if self.tint.is_warm() {
            self.tint.turned(15.0, 0.6).hue
        } else {
            self.tint.hue + 62.0
        };
        Lch {
            light: if self.tint.is_warm() { 0.21 } else { 0.25 },
            chroma: (self.tint.chroma * 0.8).min(0.085),
            hue,
        }
        .color()
    }

    pub fn shafts(&self) -> Color {
        Lch { light: 0.27, chroma: 0.04, ..self.tint }.turned(SUN_HUE, 0.25).color()
    }
}
