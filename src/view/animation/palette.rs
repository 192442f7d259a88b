//! One palette for a whole clip. It adds no dither of its own: a colour always gets the same entry,
//! so the art's patterns stay as drawn and what stands still never crawls.

use crate::raster::{Color, Surface};

/// The entries that hold a colour. A GIF has one more, which is kept for "unchanged".
pub const COLORS: usize = 255;

/// Tables by colour have this many places. Only the pages that are touched take up memory.
const RGB_VALUES: usize = 1 << 24;

/// How much an error in red, green and blue shows.
const VISIBILITY: [f64; 3] = [3.0, 4.0, 2.0];

fn key(color: Color) -> usize {
    let [red, green, blue, _] = bytemuck::cast::<Color, [u8; 4]>(color);
    u32::from_be_bytes([0, red, green, blue]) as usize
}

/// The top four bits of each channel, which like colours share.
fn hue(key: usize) -> usize {
    (key >> 12 & 0xf00) | (key >> 8 & 0xf0) | (key >> 4 & 0xf)
}

/// How often each colour has been seen.
pub struct Census {
    counts: Vec<u32>,
    seen: Vec<usize>,
}

impl Census {
    pub fn new() -> Self {
        Self { counts: vec![0; RGB_VALUES], seen: Vec::new() }
    }

    pub fn count(&mut self, frame: &Surface) {
        for key in frame.pixels().iter().copied().map(key) {
            if self.counts[key] == 0 {
                self.seen.push(key);
            }
            self.counts[key] = self.counts[key].saturating_add(1);
        }
    }

    /// Splits the worst group of colours until the palette is full. If they all fit, all are exact.
    pub fn into_palette(self) -> Palette {
        let mut crowds = vec![0.0_f64; 1 << 12];
        self.seen.iter().for_each(|&key| crowds[hue(key)] += f64::from(self.counts[key]));
        let mut shades: Vec<Shade> = (self.seen.iter())
            .map(|&key| Shade {
                key,
                rgb: [16, 8, 0].map(|shift| f64::from((key >> shift) as u8)),
                // Like colours weigh the root of their total, so that a small scarf holds its
                // own against the thousand shades of a large glow.
                weight: f64::from(self.counts[key]) / crowds[hue(key)].sqrt(),
            })
            .collect();
        let mut groups = vec![Group::of(&mut shades)];
        while groups.len() < COLORS {
            groups.sort_by(|a, b| a.error().total_cmp(&b.error()));
            let Some(worst) = groups.pop_if(|group| group.shades.len() > 1) else { break };
            groups.extend(worst.split());
        }
        let means: Vec<[f64; 3]> = groups.iter().map(|group| group.mean.map(f64::round)).collect();
        let mut entries = vec![0; RGB_VALUES];
        for shade in &shades {
            let distances = means.iter().map(|mean| errors(shade.rgb, *mean).iter().sum::<f64>());
            let nearest = distances.zip(0..=u8::MAX).min_by(|a, b| a.0.total_cmp(&b.0));
            entries[shade.key] = nearest.map_or(0, |(_, entry)| entry);
        }
        let mut rgb: Vec<u8> = means.iter().flatten().map(|&level| level as u8).collect();
        rgb.resize(3 * (COLORS + 1), 0);
        Palette { rgb, entries }
    }
}

/// The colours of a clip, and the entry for each that its census saw.
pub struct Palette {
    /// Three bytes to an entry.
    pub rgb: Vec<u8>,
    entries: Vec<u8>,
}

impl Palette {
    pub fn entry(&self, color: Color) -> u8 {
        self.entries[key(color)]
    }
}

struct Shade {
    key: usize,
    rgb: [f64; 3],
    weight: f64,
}

/// Colours that would share an entry.
struct Group<'a> {
    shades: &'a mut [Shade],
    mean: [f64; 3],
    /// What sharing would cost in each channel.
    errors: [f64; 3],
}

impl<'a> Group<'a> {
    fn of(shades: &'a mut [Shade]) -> Self {
        let total = |value: &dyn Fn(&Shade) -> f64| -> f64 {
            shades.iter().map(|shade| shade.weight * value(shade)).sum()
        };
        let mean = [0, 1, 2].map(|channel| total(&|shade| shade.rgb[channel]) / total(&|_| 1.0));
        let errors = [0, 1, 2].map(|channel| total(&|shade| errors(shade.rgb, mean)[channel]));
        Self { shades, mean, errors }
    }

    fn error(&self) -> f64 {
        self.errors.iter().sum()
    }

    /// Cuts at the mean of the channel that varies most.
    fn split(self) -> [Self; 2] {
        let channel =
            (0..3).max_by(|&a, &b| self.errors[a].total_cmp(&self.errors[b])).unwrap_or(0);
        self.shades.sort_by_key(|shade| shade.rgb[channel] as u8);
        let cut = self.shades.partition_point(|shade| shade.rgb[channel] < self.mean[channel]);
        let (low, high) = self.shades.split_at_mut(cut);
        [Self::of(low), Self::of(high)]
    }
}

fn errors(a: [f64; 3], b: [f64; 3]) -> [f64; 3] {
    let error = |channel: usize| VISIBILITY[channel] * (a[channel] - b[channel]).powi(2);
    [error(0), error(1), error(2)]
}
