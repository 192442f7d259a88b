//! Which frames a tag means. Aseprite exports a tag's numbers as they were in its sprite, even when
//! the sheet holds several sprites, or only some frames of one. The frames' names tell what happened.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::json::Tag;
use super::names::title_and_number;
use super::warnings::{Guess, Warnings};
use crate::files::words;

/// Above this many tags times runs of frames, the tags are taken at their word.
const MOST_PAIRS: usize = 1 << 20;

/// A tag, and the frames that it covers.
type Placed<'a> = (&'a Tag, Range<usize>);

/// Neighbouring frames whose names differ only by a number.
struct Run {
    title: String,
    words: Vec<String>,
    frames: Range<usize>,
}

/// The tags that have frames in the sheet, with `from` and `to` counted in it.
pub(super) fn fitted(tags: &[&Tag], names: &[&str], warnings: &mut Warnings) -> Vec<Tag> {
    let Some(placed) = moved(tags, names, warnings) else {
        return tags.iter().map(|&tag| tag.clone()).collect();
    };
    let fitted = placed.into_iter().map(|(tag, frames)| {
        let mut tag = tag.clone();
        (tag.from.0, tag.to.0) = (frames.start as f64, (frames.end - 1) as f64);
        tag
    });
    fitted.collect()
}

fn moved<'a>(tags: &[&'a Tag], names: &[&str], warnings: &mut Warnings) -> Option<Vec<Placed<'a>>> {
    let stated = tags.iter().map(|&tag| {
        let [from, to] = [tag.from, tag.to].map(|number| usize::try_from(number.rounded()).ok());
        Some((tag, from?..to? + 1)).filter(|(_, frames)| !frames.is_empty())
    });
    let tags: Vec<_> = stated.collect::<Option<_>>()?;
    let end = tags.iter().map(|(_, frames)| frames.end).max()?;
    let names: Vec<_> = names.iter().map(|name| title_and_number(name)).collect();
    if end > names.len() {
        return by_numbers(&tags, &names, warnings);
    }
    let mut start = 0;
    let runs = names.chunk_by(|a, b| a.0 == b.0).map(|run| {
        start += run.len();
        Run { title: run[0].0.clone(), words: words(&run[0].0), frames: start - run.len()..start }
    });
    let runs: Vec<_> = runs.collect();
    if runs.len() == 1 || runs.len() * tags.len() > MOST_PAIRS {
        return None;
    }
    by_tags_in_names(&tags, &runs)
        .or_else(|| by_sprites_in_tags(&tags, &runs))
        .or_else(|| by_order(&tags, &runs, warnings))
}

/// For a part of one sprite, whose frames are still named by their old numbers.
fn by_numbers<'a>(
    tags: &[Placed<'a>],
    names: &[(String, Option<u64>)],
    warnings: &mut Warnings,
) -> Option<Vec<Placed<'a>>> {
    let numbers = names.iter().map(|(_, number)| usize::try_from((*number)?).ok());
    let numbers =
        numbers.collect::<Option<Vec<_>>>().filter(|all| all.is_sorted_by(|a, b| a < b))?;
    let place = |old: usize| numbers.partition_point(|&number| number < old);
    let mut found: Vec<_> = tags.iter().map(|(_, old)| place(old.start)..place(old.end)).collect();
    // If no tag is there in full, one tag's frames may have been numbered afresh.
    let is_whole = tags.iter().zip(&found).any(|((_, old), new)| old.len() == new.len());
    let as_long: Vec<_> = (0..tags.len()).filter(|&at| tags[at].1.len() == names.len()).collect();
    if let (false, &[only]) = (is_whole, &as_long[..]) {
        found.fill(0..0);
        found[only] = 0..names.len();
    }
    if found.iter().all(Range::is_empty) {
        return None;
    }
    for ((Tag { name, .. }, old), new) in tags.iter().zip(&found) {
        let (had, has) = (old.len(), new.len());
        if has == 0 {
            let message = format!("the tag `{name}` is dropped, as its frames were not exported");
            warnings.add(Guess::DroppedTag, message);
        } else if new != old {
            let (from, to) = (new.start, new.end - 1);
            let kept = format!("{has} of its {had} frames were exported");
            warnings
                .add(Guess::MovedTag, format!("the tag `{name}` is now {from} to {to}: {kept}"));
        }
    }
    let placed = tags.iter().zip(found).map(|((tag, _), frames)| (*tag, frames));
    Some(placed.filter(|(_, frames)| !frames.is_empty()).collect())
}

/// For frames that are named after their tags, such as `bat_idle_0`.
fn by_tags_in_names<'a>(tags: &[Placed<'a>], runs: &[Run]) -> Option<Vec<Placed<'a>>> {
    let mut seen = HashMap::<_, usize>::new();
    let placed = tags.iter().map(|(tag, stated)| {
        let name = words(&tag.name);
        let earlier = *seen.entry(&tag.name).and_modify(|count| *count += 1).or_default();
        let named = runs.iter().filter(|run| !name.is_empty() && run.words.ends_with(&name));
        let mut fitting = named.skip(earlier).map(|run| run.frames.clone());
        Some((*tag, fitting.find(|run| run.len() == stated.len() && run.start >= stated.start)?))
    });
    placed.collect()
}

/// For tags that are named after their sprites, such as `bat_idle` over `bat 0.aseprite`.
fn by_sprites_in_tags<'a>(tags: &[Placed<'a>], runs: &[Run]) -> Option<Vec<Placed<'a>>> {
    let placed = tags.iter().map(|tag| {
        let name = words(&tag.0.name);
        let named = runs.iter().filter(|run| !run.words.is_empty() && name.starts_with(&run.words));
        counted_in(tag, named.max_by_key(|run| run.words.len())?)
    });
    let placed: Vec<Placed> = placed.collect::<Option<_>>()?;
    // A tag that was moved by more than its own start lay before its sprite. If none did, all were right.
    let lay_before = |(old, new): (&Placed, &Placed)| new.1.start > 2 * old.1.start;
    tags.iter().zip(&placed).any(lay_before).then_some(placed)
}

/// For tags that start afresh as many times as there are sprites.
fn by_order<'a>(
    tags: &[Placed<'a>],
    runs: &[Run],
    warnings: &mut Warnings,
) -> Option<Vec<Placed<'a>>> {
    // Split layers are named `imp (wings) 0`, and share one list of tags.
    if runs.iter().any(|run| run.title.ends_with(')')) {
        return None;
    }
    let placed = [0, 1].into_iter().find_map(|least_advance| {
        let (mut sprite, mut from, mut names) = (0, 0, HashSet::new());
        let placed = tags.iter().map(|tag| {
            if tag.1.start < from || !names.insert(&tag.0.name) {
                (sprite, names) = (sprite + 1, HashSet::from([&tag.0.name]));
            }
            from = tag.1.start + least_advance;
            counted_in(tag, runs.get(sprite)?)
        });
        placed.collect::<Option<Vec<_>>>().filter(|_| sprite + 1 == runs.len())
    })?;
    let message =
        "it seems to hold several sprites, so each one's tags count from its own first frame";
    warnings.add(Guess::MovedTag, message.to_owned());
    Some(placed)
}

fn counted_in<'a>((tag, stated): &Placed<'a>, Run { frames, .. }: &Run) -> Option<Placed<'a>> {
    let moved = frames.start + stated.start..frames.start + stated.end;
    (moved.end <= frames.end).then_some((tag, moved))
}
