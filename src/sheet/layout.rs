//! A sheet without its pixels: the frames and clips of one or more files, checked against the
//! sizes of their images and against the limits.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::Clip;
use super::cut::{Cut, DEFAULT_MS};
use super::description::Description;
use super::json::{Page, Slice};
use super::limits::Allowance;
use super::retag;
use super::tag::Order;
use super::warnings::{Guess, Warnings};
use crate::files::Problem;

pub(super) struct Layout {
    /// In the order of their pages.
    pub cuts: Vec<Cut>,
    pub clips: Vec<Clip>,
    pub warnings: Warnings,
    /// The first frame of each name.
    numbers: HashMap<String, usize>,
    clip_names: HashSet<String>,
    /// Each file of a multipack may list the same animations again.
    animations: HashSet<(String, Vec<usize>)>,
    pub pages: usize,
    frames: Allowance,
    pixels: Allowance,
    steps: Allowance,
    marks: Allowance,
}

impl Layout {
    pub fn new() -> Self {
        Self {
            cuts: Vec::new(),
            clips: Vec::new(),
            warnings: Warnings::default(),
            numbers: HashMap::new(),
            clip_names: HashSet::new(),
            animations: HashSet::new(),
            pages: 0,
            frames: Allowance::FRAMES,
            pixels: Allowance::FRAME_PIXELS,
            steps: Allowance::STEPS,
            marks: Allowance::MARKS,
        }
    }

    /// Adds a file's frames, slices and tags. `sizes` are those of its pages' images.
    pub fn add(&mut self, file: &Description, sizes: &[[i32; 2]]) -> Result<(), Problem> {
        let first = self.cuts.len();
        for (page, &size) in file.pages.iter().zip(sizes) {
            self.add_page(page, size)?;
        }
        let count = self.cuts.len() - first;
        if count == 0 {
            return Err(Problem::new("the sheet has no frames"));
        }
        for slice in file.slices.values() {
            self.marks.take(count as u64)?;
            add_slice(&mut self.cuts[first..], slice);
        }
        let names: Vec<_> = self.cuts[first..].iter().map(|cut| cut.name.as_str()).collect();
        let tags: Vec<_> = file.tags.values().collect();
        for tag in &retag::fitted(&tags, &names, &mut self.warnings) {
            let order = Order::new(tag, count, &mut self.steps)
                .map_err(|cause| Problem::new(format!("the tag `{}` {cause}", tag.name)))?;
            let frames = order.frames.iter().map(|frame| first + frame).collect();
            self.add_clip(&tag.name, frames, order.loop_from);
        }
        for (name, frames) in &file.series {
            self.add_clip(name, frames.iter().map(|frame| first + frame).collect(), Some(0));
        }
        Ok(())
    }

    fn add_page(&mut self, page: &Page, size: [i32; 2]) -> Result<(), Problem> {
        if let Some([w, h]) = page.size.map(|said| said.rounded()).filter(|&said| said != size) {
            let message = format!("the image is {}x{}, not {w}x{h} as stated", size[0], size[1]);
            self.warnings.add(Guess::ImageSize, message);
        }
        self.frames.take(page.frames.0.len() as u64)?;
        for (key, entry) in &page.frames.0 {
            let number = self.cuts.len();
            let name = key.clone().or(entry.filename.clone()).unwrap_or(number.to_string());
            let about = |rest: &str| format!("frame {number} (`{name}`) {rest}");
            let cut = Cut::new(&name, entry, self.pages, size);
            let cut = cut.map_err(|cause| Problem::new(about(&cause)))?;
            self.pixels.take_sprite([cut.trimmed.w, cut.trimmed.h])?;
            if cut.overhangs() {
                self.warnings.add(Guess::Overhang, about("reaches outside its untrimmed size"));
            }
            if entry.triangles.is_some() {
                let rest = "is packed as a polygon, and may show bits of its neighbours";
                self.warnings.add(Guess::Outline, about(rest));
            }
            let first = *self.numbers.entry(name.clone()).or_insert(number);
            if first != number {
                let rest = format!("has the name of frame {first}, which that name will mean");
                self.warnings.add(Guess::FrameName, about(&rest));
            }
            self.cuts.push(cut);
        }
        self.pages += 1;
        Ok(())
    }

    /// Adds a file's animations. They may name the frames of any file, so all must be added first.
    pub fn animate(&mut self, file: &Description) -> Result<(), Problem> {
        for (place, (key, frames)) in file.animations.0.iter().enumerate() {
            let name = key.clone().unwrap_or(place.to_string());
            let problem = |cause: &str| Problem::new(format!("the animation `{name}` {cause}"));
            if frames.is_empty() {
                return Err(problem("has no frames"));
            }
            self.steps.take(frames.len() as u64)?;
            let numbers = frames.iter().map(|frame| {
                let unknown = || problem(&format!("plays `{frame}`, but no frame has this name"));
                self.number_of(frame).ok_or_else(unknown)
            });
            let numbers: Vec<_> = numbers.collect::<Result<_, _>>()?;
            if self.animations.insert((name.clone(), numbers.clone())) {
                self.add_clip(&name, numbers, Some(0));
            }
        }
        Ok(())
    }

    fn add_clip(&mut self, name: &str, frames: Vec<usize>, loop_from: Option<usize>) {
        if !self.clip_names.insert(name.to_owned()) {
            let message = format!("two clips are named `{name}`; the name will mean the first");
            self.warnings.add(Guess::ClipName, message);
        }
        let is_timed = frames.iter().any(|&frame| self.cuts[frame].ms > 0);
        if !is_timed {
            let message = format!(
                "the clip `{name}` takes no time; each frame will show for {DEFAULT_MS} ms"
            );
            self.warnings.add(Guess::NoDuration, message);
        }
        let ms = |frame: usize| if is_timed { self.cuts[frame].ms } else { DEFAULT_MS };
        let steps = frames.iter().map(|&frame| (frame, ms(frame)));
        self.clips.push(Clip::new(name, steps, loop_from));
    }

    /// The first frame of this name.
    fn number_of(&self, name: &str) -> Option<usize> {
        self.numbers.get(name).copied()
    }
}

fn add_slice(cuts: &mut [Cut], slice: &Slice) {
    let name = Arc::from(slice.name.as_str());
    let mut keys: Vec<_> = slice.keys.iter().collect();
    keys.sort_by_key(|key| key.frame.rounded());
    for (number, cut) in (0..).zip(cuts) {
        if let Some(key) = keys[..keys.partition_point(|key| key.frame.rounded() <= number)].last()
        {
            cut.add_slice(&name, key);
        }
    }
}
