//! Random modern and ember levels under random buttons: what always holds, and a hash of it all that must be
//! the same in every build. `EMBERDEEP_BLESS=1` rewrites that hash after a change to the rules.

use emberdeep::sim::{Buttons, Cell, Event, Goal, Rect, World};
use fastrand::Rng;

use crate::level;

/// Each set of rules, the things in its levels, and the file of its hash.
type Rules = (&'static str, &'static [u8], &'static str);
const RULES: [Rules; 2] = [
    ("modern", b"o+=|v^--%%SSHI*fBBkDC?gda~wbtW", "properties.hash"),
    ("ember", b"o+=|v^--%%SSHIFL*fBBkDC1gda~wbtWE", "properties-ember.hash"),
];
const WIDTH: usize = 24;
const HEIGHT: usize = 14;

fn random_level((rules, things, _): Rules, random: &mut Rng) -> String {
    let mut glyph = |row| match random.u8(..100) {
        ..80 if row == HEIGHT - 1 => '#',
        ..14 => '#',
        14..22 => char::from(things[usize::from(random.u8(..things.len() as u8))]),
        _ => '.',
    };
    let mut rows: Vec<Vec<_>> =
        (0..HEIGHT).map(|row| (0..WIDTH).map(|_| glyph(row)).collect()).collect();
    (rows[0][0], rows[6][12], rows[7][12], rows[8][12]) = ('o', '.', '@', '#');
    // A checkpoint needs room for the hero.
    for (row, col) in (0..HEIGHT).flat_map(|row| (0..WIDTH).map(move |col| (row, col))) {
        if rows[row][col] == 'C' && (row == 0 || rows[row - 1][col] != '.') {
            rows[row][col] = '.';
        }
    }
    let rows: Vec<String> = rows.into_iter().map(String::from_iter).collect();
    format!("rules: {rules}\n{}", rows.join("\n"))
}

/// Plays every level, and shows `watch` the world after each tick.
fn play(rules: Rules, mut watch: impl FnMut(&World, u64)) {
    for seed in 0..300 {
        let mut random = Rng::with_seed(seed);
        let mut world = World::new(level(&random_level(rules, &mut random)));
        for _ in 0..100 {
            let mut buttons = Buttons::from_bits_truncate(random.u8(..).into());
            buttons.set(Buttons::RETRY, random.u8(..40) == 0);
            for _ in 0..random.u8(1..20) {
                world.step(buttons);
                watch(&world, seed);
            }
        }
    }
}

fn is_buried(world: &World, body: Rect) -> bool {
    let grid = world.level().grid();
    let is_rock = |row| {
        (body.x.floor() as i32..body.right().ceil() as i32)
            .any(|col| grid.cell(col, row) == Some(Cell::Wall))
    };
    (body.y.floor() as i32..body.bottom().ceil() as i32).any(is_rock)
        || world.actors().iter().any(|actor| actor.is_solid() && actor.body.overlaps(body))
}

#[test]
fn the_hero_is_never_buried_never_tunnels_and_no_number_or_coin_is_lost() {
    let check = |world: &World, seed| {
        let (hero, place) = (world.hero(), (seed, world.tick()));
        assert!(!is_buried(world, hero.body), "{place:?}");
        // To cross a wall it would have to move by a tile and its own width.
        let moved =
            (hero.body.x - hero.previous.x).abs().max((hero.body.y - hero.previous.y).abs());
        assert!(moved < 1.0 || world.events().contains(&Event::Respawned), "{place:?}");
        let sum: f64 = world.actors().iter().map(|actor| actor.body.x + actor.body.y).sum();
        assert!(
            (sum + hero.body.x + hero.body.y + hero.velocity.x + hero.velocity.y).is_finite(),
            "{place:?}"
        );
        let coins = world
            .actors()
            .iter()
            .filter(|it| matches!(it.goal(), Some(Goal::Coin | Goal::Guardian(_))));
        assert_eq!(coins.count(), world.coins_left(), "{place:?}");
    };
    RULES.into_iter().for_each(|rules| play(rules, check));
}

#[test]
fn the_hash_of_all_play_is_the_same_in_every_build() {
    for rules in RULES {
        let path = format!("{}/tests/sim/{}", env!("CARGO_MANIFEST_DIR"), rules.2);
        let mut combined = 0_u64;
        play(rules, |world, _| combined = combined.rotate_left(7) ^ world.hash());
        let combined = format!("{combined:016x}");
        if std::env::var("EMBERDEEP_BLESS").is_ok_and(|value| value == "1") {
            std::fs::write(&path, format!("{combined}\n")).unwrap();
        }
        let pinned = std::fs::read_to_string(&path).unwrap();
        assert_eq!(
            combined,
            pinned.trim(),
            "if the rules have changed, run with EMBERDEEP_BLESS=1"
        );
    }
}
