//! One scene's contest: try each peer's paths, drop those with a wrong picture, and race the rest.

use std::time::Duration;

use emberdeep_raster::{SimdLevel, Surface};

use crate::check::Difference;
use crate::copies;
use crate::spread::Spread;
use crate::support::ours::{Assets, memcpy};
use crate::support::scene::Scene;
use crate::support::timing::{Painter, race_for_samples, thread_time};

/// The contenders that are always there: a plain copy, our direct draws, and those through a list.
pub const OURS: [&str; 3] = ["memcpy", "emberdeep", "list"];

/// A path enters the race if its trial took at most this many times its peer's best.
const QUALIFYING_RATIO: f64 = 1.3;

/// Short trials are noisy, so this many of a peer's paths may enter.
const MOST_QUALIFIERS: usize = 3;

/// A first frame this short may be mostly lazy set-up, so the trial times more frames.
const SHORT_FRAME: Duration = Duration::from_millis(15);

/// A library to compare with.
pub trait Peer {
    /// Every way in which it might draw the scene fastest. They paint on this `frame` alone.
    fn paths<'a>(&'a self, scene: &'a Scene, frame: &mut Surface) -> Vec<Path<'a>>;
}

/// One way to draw a scene with a peer.
pub struct Path<'a> {
    pub name: String,
    pub painter: Painter<'a>,
}

/// A peer's fastest path with a right picture.
pub struct Best {
    pub path: String,
    pub difference: Difference,
    pub ms: Spread,
}

/// The times of one scene, in milliseconds a frame.
pub struct Outcome {
    /// In the order of [`OURS`].
    pub ours: [Spread; 3],
    /// In the order of the peers. `None` for one that drew no right picture.
    pub peers: Vec<Option<Best>>,
}

impl Outcome {
    /// The peers' times, and then ours.
    pub fn times(&self) -> impl Iterator<Item = Option<Spread>> {
        let peers = self.peers.iter().map(|best| best.as_ref().map(|best| best.ms));
        peers.chain(self.ours.map(Some))
    }
}

/// Holds the contest. Fails if our own picture is not exactly the reference's.
pub fn hold(
    scene: &Scene,
    level: SimdLevel,
    peers: &[(&str, Box<dyn Peer>)],
) -> Result<Outcome, &'static str> {
    let assets = Assets::new(scene);
    let (mut reference, mut frame) = (scene.background.clone(), scene.background.clone());
    assets.direct(SimdLevel::SCALAR)(&mut reference);
    let mut ours = assets.direct(level);
    ours(&mut frame);
    if frame != reference {
        return Err("our picture differs from the scalar reference");
    }

    let copies = copies::prepare(scene);
    let mut painters =
        vec![memcpy(scene), ours, assets.listed(level, |list, canvas| list.run(canvas))];
    let mut entries = Vec::new();
    for (number, (name, peer)) in peers.iter().enumerate() {
        let mut paths = Vec::new();
        for (note, copy) in &copies {
            paths.extend(
                peer.paths(copy, &mut frame)
                    .into_iter()
                    .map(|path| Path { name: path.name + note, ..path }),
            );
        }
        for (path, difference) in qualify(name, paths, scene, &mut frame, &reference) {
            entries.push((number, path.name, difference));
            painters.push(path.painter);
        }
    }

    let samples = race_for_samples(&mut painters, &mut frame, &scene.background, thread_time);
    let ms: Vec<_> = samples.iter().map(|samples| Spread::of(samples)).collect();
    let mut bests: Vec<Option<Best>> = peers.iter().map(|_| None).collect();
    for ((peer, path, difference), &ms) in entries.into_iter().zip(&ms[OURS.len()..]) {
        if bests[peer].as_ref().is_none_or(|best| ms.median < best.ms.median) {
            bests[peer] = Some(Best { path, difference, ms });
        }
    }
    Ok(Outcome { ours: [ms[0], ms[1], ms[2]], peers: bests })
}

/// The paths that draw the right picture in nearly the best time. Names any that was quicker
/// than those but wrong.
fn qualify<'a>(
    peer: &str,
    paths: Vec<Path<'a>>,
    scene: &Scene,
    frame: &mut Surface,
    reference: &Surface,
) -> Vec<(Path<'a>, Difference)> {
    let mut trials = Vec::new();
    for mut path in paths {
        frame.pixels_mut().copy_from_slice(scene.background.pixels());
        let mut took = thread_time(&mut || (path.painter)(frame));
        let difference = Difference::between(scene.kind, frame, reference);
        for _ in 0..2 {
            if took < SHORT_FRAME {
                took = took.min(thread_time(&mut || (path.painter)(frame)));
            }
        }
        trials.push((path, difference, took));
    }
    trials.sort_by_key(|&(.., took)| took);
    for (path, difference, _) in
        trials.iter().take_while(|(_, difference, _)| !difference.tolerable)
    {
        eprintln!("{peer} fails {} by {}: {difference}", scene.kind.name(), path.name);
    }
    trials.retain(|(_, difference, _)| difference.tolerable);
    let best = trials.first().map_or(Duration::ZERO, |&(.., took)| took);
    trials.retain(|&(.., took)| took <= best.mul_f64(QUALIFYING_RATIO));
    trials.truncate(if best < SHORT_FRAME { MOST_QUALIFIERS } else { 1 });
    trials.into_iter().map(|(path, difference, _)| (path, difference)).collect()
}
