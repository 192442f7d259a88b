//! The same level and buttons give the same world, and random play breaks nothing.

use emberdeep::sim::{Buttons, World};

use crate::{hold, level};

#[test]
fn hashes_are_the_same_on_every_machine() {
    let mut world = World::new(level("..v...|..o\n..........\n.@..o.=.M.\n##########"));
    hold(&mut world, 25, Buttons::RIGHT | Buttons::JUMP);
    assert_eq!(
        format!("{:016x} {:016x}", world.level().hash(), world.hash()),
        "9646810a8192cead e7a114e314b29d61"
    );
}

#[test]
fn a_clone_plays_on_exactly_like_its_original() {
    let mut random = fastrand::Rng::with_seed(7);
    for glyphs in [b"..........###+o=|vM", b"...........xxx!o=|v"].repeat(100) {
        let mut text = String::from("o...........\n.....@......\n");
        for _ in 0..8 {
            text.extend((0..12).map(|_| char::from(glyphs[random.usize(..glyphs.len())])));
            text.push('\n');
        }
        let mut world = World::new(level(&text));
        for _ in 0..30 {
            let buttons = Buttons::from_bits_truncate(random.u8(..).into());
            let (before, mut clone) = (world.hash(), world.clone());
            assert_eq!(hold(&mut world, 8, buttons), hold(&mut clone, 8, buttons));
            assert_eq!(world.hash(), clone.hash());
            assert_ne!(world.hash(), before);
            let body = world.hero().body;
            assert!(body.x >= 0.0 && body.right() <= 12.0 && body.y >= 0.0 && body.h >= 0.0);
        }
    }
}
