//! Seeded random draws give the reference's pixels at every level, and change no others.
//!
//! `EMBERDEEP_DRAWS` sets how many run, and `EMBERDEEP_SEED` the seed of the first.

use std::panic::{AssertUnwindSafe, catch_unwind};

use emberdeep_raster::{Canvas, Draw, Rect, SimdLevel};

use crate::dice::Dice;
use crate::scenery::Scenery;

const QUICK_DRAWS: u64 = 100_000;
/// Making pictures takes longer than drawing them, so neighbouring seeds share theirs.
const DRAWS_PER_SCENERY: u64 = 100;
const FAILURES_SHOWN: usize = 5;

/// A canvas over part of a byte buffer.
#[derive(Debug)]
struct Stage {
    size: [i32; 2],
    /// Bytes before the first pixel, so that pixels fall at any address.
    padding: usize,
    sub: Option<Rect>,
    clipped: Option<Rect>,
    /// Given to the draw itself.
    clip: Rect,
    /// The radius of a blur that follows the draw.
    blur: Option<i32>,
    /// The seed of a depth buffer's numbers.
    depths: Option<u64>,
}

impl Stage {
    fn new(dice: &mut Dice) -> Self {
        let size =
            if dice.one_in(100) { [dice.side(20), 300] } else { [dice.side(140), dice.side(60)] };
        let [sub, clipped, clip] = [(); 3].map(|()| dice.one_in(6).then(|| dice.rect(size)));
        let clip = clip.unwrap_or(Rect::EVERYWHERE);
        let blur = dice.one_in(40).then(|| dice.whole(0, 6));
        let depths = dice.one_in(3).then(|| dice.rng.u64(..));
        Self { size, padding: dice.rng.usize(..64), sub, clipped, clip, blur, depths }
    }

    /// The buffer after the draw, the bits of the depth buffer, and the draw's bounds.
    fn show(&self, draw: Draw, before: &[u8], level: SimdLevel) -> (Vec<u8>, Vec<u32>, Rect) {
        let (mut bytes, [width, height]) = (before.to_vec(), self.size);
        let mut whole = Canvas::from_bytes(&mut bytes[self.padding..], width, height).unwrap();
        let mut depths = Vec::new();
        if let Some(mut rng) = self.depths.map(fastrand::Rng::with_seed) {
            depths.resize_with((width * height) as usize, || rng.f32());
            whole = whole.with_depth(&mut depths).unwrap();
        }
        let mut sub = if let Some(part) = self.sub { whole.sub(part) } else { whole };
        let canvas = if let Some(clip) = self.clipped { sub.clipped(clip) } else { sub };
        let bounds = draw.bounds(canvas.area());
        let mut canvas = canvas.with_level(level);
        canvas.draw(draw);
        if let Some(radius) = self.blur {
            canvas.clipped(bounds).blur(radius);
        }
        (bytes, depths.into_iter().map(f32::to_bits).collect(), bounds)
    }

    /// Whether a draw with these bounds may change a pixel of the buffer.
    fn allows(&self, [x, y]: [i64; 2], bounds: Rect) -> bool {
        let holds = |rect: Rect, x: i64, y: i64| {
            (0..rect.w.into()).contains(&(x - i64::from(rect.x)))
                && (0..rect.h.into()).contains(&(y - i64::from(rect.y)))
        };
        let sub = self.sub.unwrap_or(Rect::new(0, 0, self.size[0], self.size[1]));
        let clips = [Some(bounds), Some(self.clip), self.clipped];
        let (own_x, own_y) = (x - i64::from(sub.x), y - i64::from(sub.y));
        holds(sub, x, y) && clips.into_iter().flatten().all(|clip| holds(clip, own_x, own_y))
    }

    /// Each pixel in which two buffers differ, with its two values.
    fn differences(&self, a: &[u8], b: &[u8]) -> Vec<([i64; 2], [[u8; 4]; 2])> {
        let [a, b] = [a, b].map(|bytes| bytes[self.padding..].as_chunks::<4>().0);
        let width = i64::from(self.size[0]);
        let differing = (0..).zip(a.iter().zip(b)).filter(|(_, (a, b))| a != b);
        differing.map(|(index, (a, b))| ([index % width, index / width], [*a, *b])).collect()
    }

    /// Panics at a wrong pixel. Returns whether the draw changed any.
    fn check(&self, draw: Draw, dice: &mut Dice) -> bool {
        let mut before = vec![0; self.padding + 4 * (self.size[0] * self.size[1]) as usize];
        dice.rng.fill(&mut before);
        let (expected, expected_depths, bounds) = self.show(draw, &before, SimdLevel::SCALAR);
        for (at, _) in self.differences(&before, &expected) {
            assert!(self.allows(at, bounds), "{at:?} is outside the clip, or {bounds:?}");
        }
        for level in SimdLevel::available().skip(1) {
            let (actual, depths, _) = self.show(draw, &before, level);
            assert!(depths == expected_depths, "scalar and {} differ in depth", level.name());
            let first = || self.differences(&expected, &actual)[0];
            assert!(actual == expected, "scalar and {} differ: {:?}", level.name(), first());
        }
        expected != before
    }
}

#[cfg(not(target_family = "wasm"))]
fn settings() -> [Option<String>; 2] {
    ["EMBERDEEP_SEED", "EMBERDEEP_DRAWS"].map(|name| std::env::var(name).ok())
}

/// WebAssembly has no environment, so it takes the compiler's.
#[cfg(target_family = "wasm")]
fn settings() -> [Option<String>; 2] {
    assert_eq!(SimdLevel::best().name(), "simd128", "build with -Ctarget-feature=+simd128");
    [option_env!("EMBERDEEP_SEED"), option_env!("EMBERDEEP_DRAWS")].map(|text| text.map(Into::into))
}

#[test]
fn every_level_equals_the_reference_and_keeps_within_the_clip() {
    let number =
        |text: String| text.parse().unwrap_or_else(|_| panic!("{text:?} is no whole number"));
    let [first, count] = settings().map(|setting| setting.map(number));
    let (first, count): (u64, u64) = (first.unwrap_or(0), count.unwrap_or(QUICK_DRAWS));
    let scenery_for = |seed: u64| Scenery::new(&mut Dice::new(!(seed / DRAWS_PER_SCENERY)));
    let (mut scenery, mut visible, mut failures) = (scenery_for(first), 0, Vec::new());
    for seed in first..first + count {
        if seed % DRAWS_PER_SCENERY == 0 {
            scenery = scenery_for(seed);
        }
        let mut dice = Dice::new(seed);
        let stage = Stage::new(&mut dice);
        dice.size = stage.size;
        let draw = scenery.draw(&mut dice).clip(stage.clip);
        match catch_unwind(AssertUnwindSafe(|| stage.check(draw, &mut dice))) {
            Ok(changed) => visible += u64::from(changed),
            Err(_) => {
                println!("EMBERDEEP_SEED={seed} EMBERDEEP_DRAWS=1\n{stage:?}\n{draw:?}");
                failures.push(seed);
            }
        }
        if failures.len() == FAILURES_SHOWN {
            break;
        }
    }
    assert!(failures.is_empty(), "these seeds failed: {failures:?}");
    let levels: Vec<_> = SimdLevel::available().map(SimdLevel::name).collect();
    println!("{count} draws at {levels:?}, of which {visible} changed pixels");
    assert!(count < 1000 || visible > count / 3, "too few draws reach the canvas to test it");
}
