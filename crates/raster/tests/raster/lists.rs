//! A draw list gives the pixels of direct drawing, and drawing allocates nothing.

use emberdeep_raster::{Canvas, Color, Draw, DrawList, Font, LightMap, Rect, SimdLevel, Surface};

use crate::dice::Dice;
use crate::scenery::Scenery;

/// Enough pixels for bands, in sides that no band or vector divides.
const LARGE: [i32; 2] = [1031, 617];

fn random_list<'a>(scenery: &'a Scenery, dice: &mut Dice, count: usize) -> DrawList<'a> {
    let mut list = DrawList::default();
    for _ in 0..count {
        // Narrow strips cross every band, but keep one draw from hiding all the others.
        let strip = Rect::new(dice.rng.i32(0..LARGE[0]), i32::MIN / 2, 60, i32::MAX);
        let draw = scenery.draw(dice).at(strip.x, dice.rng.i32(-20..LARGE[1]));
        list.push("random", draw.clip(strip));
    }
    // Enough work for threads.
    for _ in 0..8 {
        list.push("haze", Draw::rect(Rect::EVERYWHERE, Color::WHITE).opacity(3));
    }
    list
}

fn assert_equals_direct_drawing(run: impl Fn(&mut DrawList, &mut Canvas)) {
    let grey = Surface::from_fn(LARGE[0], LARGE[1], |x, y| Color::rgb(x as u8, y as u8, 128));
    let parts = [grey.area(), Rect::new(7, 5, 1001, 601), Rect::new(-30, -9, 1000, 900)];
    for (seed, part) in (0..).zip(parts.repeat(4).into_iter().chain([Rect::new(3, 3, 300, 200)])) {
        let mut dice = Dice { size: LARGE, ..Dice::new(seed) };
        let scenery = Scenery::new(&mut dice);
        let mut list = random_list(&scenery, &mut dice, 150);
        let (mut direct, mut listed) = (grey.clone(), grey.clone());
        list.draws().iter().for_each(|&(_, draw)| direct.canvas().sub(part).draw(draw));
        run(&mut list, &mut listed.canvas().sub(part));
        assert_ne!(direct, grey);
        assert_eq!(listed, direct, "seed {seed}");
    }
}

#[test]
fn bands_equal_direct_drawing() {
    assert_equals_direct_drawing(|list, canvas| list.run_in_bands(canvas));
}

#[cfg(feature = "rayon")]
#[test]
fn threads_equal_direct_drawing() {
    assert_equals_direct_drawing(|list, canvas| list.run_parallel(canvas));
}

fn allocations(work: impl FnOnce()) -> u64 {
    // The font is read once, on first use.
    Font::builtin();
    allocation_counter::measure(work).count_total
}

#[test]
fn a_draw_allocates_nothing() {
    assert_eq!(allocations(|| drop(std::hint::black_box(Surface::new(1, 1)))), 1);
    let mut dice = Dice::new(3);
    let (scenery, mut frame) = (Scenery::new(&mut dice), Surface::new(40, 40));
    let mut light = LightMap::new(40, 40, 2);
    for level in SimdLevel::available() {
        let count = allocations(|| {
            let mut canvas = frame.canvas().with_level(level);
            (0..1000).for_each(|_| canvas.draw(scenery.draw(&mut dice)));
            light.clear(Color::BLACK);
            light.lamp(9, 9, 20, Color::WHITE);
            canvas.draw(light.draw());
        });
        assert_eq!(count, 0, "at {}", level.name());
    }
}

#[test]
fn a_recycled_list_allocates_nothing() {
    let mut frame = Surface::new(LARGE[0], LARGE[1]);
    let mut draw_frame = |spare: DrawList<'static>, text: &str| -> DrawList<'static> {
        let mut list = spare.recycle();
        (0..50).for_each(|row| list.push("text", Draw::text(text, Color::WHITE).at(0, 12 * row)));
        list.run(&mut frame.canvas());
        list.recycle()
    };
    let spare = draw_frame(DrawList::default(), "first");
    assert_eq!(allocations(|| assert!(draw_frame(spare, "second").draws().is_empty())), 0);
}
