//! The sixty levels, and the way through them all.

mod lessons;
mod proofs;

use emberdeep::app::Screen;
use emberdeep::catalog::{self, BuiltIn};
use emberdeep::sim::{Goal, Level, World};

use crate::player::{CONFIRM, Device, Player};

/// Its second gate takes two returned shots in a row, which is beyond the solver.
const GATES: &str = "3-04";

pub fn levels_of(folders: &[&str]) -> Vec<BuiltIn> {
    folders.iter().copied().flat_map(catalog::built_in).collect()
}

/// The four worlds between dusk and dawn.
pub fn campaign() -> Vec<BuiltIn> {
    levels_of(&["1", "2", "3", "4"])
}

pub fn all() -> Vec<BuiltIn> {
    let levels = levels_of(&["0", "1", "2", "3", "4", "5"]);
    assert_eq!(levels.len(), 60);
    levels
}

fn is_cinder(id: &str) -> bool {
    id.starts_with('5')
}

/// The endings of the proofs that a level must have.
fn endings(level: &Level) -> impl Iterator<Item = &'static str> + use<> {
    let needed = [
        ("replay", true),
        ("all.replay", level.coins() > 0),
        ("gem.replay", level.has_goal(Goal::Gem)),
    ];
    needed.into_iter().filter(|it| it.1).map(|it| it.0)
}

fn path_of(id: &str, ending: &str) -> String {
    format!("{}/levels/{}/{id}.{ending}", env!("CARGO_MANIFEST_DIR"), &id[..1])
}

pub fn text_of(id: &str) -> String {
    std::fs::read_to_string(path_of(id, "txt")).unwrap()
}

/// Plays one of a level's proofs, shows `watch` each tick, and gives the world at the end.
fn play(id: &str, ending: &str, mut watch: impl FnMut(&World)) -> World {
    let mut world = World::new(catalog::open(id).unwrap());
    let proof = catalog::open_replay(path_of(id, ending).as_ref(), world.level()).unwrap();
    for held in proof.buttons() {
        world.step(held);
        watch(&world);
    }
    world
}

#[test]
fn the_manual_lists_every_level_by_its_name() {
    let manual = include_str!("../../../docs/campaign.md");
    for BuiltIn { id, level, .. } in all() {
        assert!(manual.contains(&format!("| {id} | {} |", level.name())), "{id}");
    }
}

/// It takes each gem on the way, which opens the Cinders.
#[test]
fn a_new_save_leads_from_dusk_to_dawn_and_on_through_the_cinders() {
    let win = |player: &mut Player, BuiltIn { id, level, .. }: &BuiltIn| {
        assert_eq!(player.app.world().level().hash(), level.hash(), "{id}");
        let ending = if level.has_goal(Goal::Gem) { "gem.replay" } else { "replay" };
        player.win_with(&catalog::open_replay(path_of(id, ending).as_ref(), level).unwrap());
    };
    let go_on = |player: &mut Player| {
        player.wait_for(Screen::Results);
        player.tap(CONFIRM);
    };
    let village = levels_of(&["0"]);
    let mut player = Player::new(Device::Keys);
    player.choose(&["Begin"]);
    win(&mut player, &village[0]);
    while player.app.world().level().hash() == village[0].level.hash() {
        crate::app::wait(&mut player.app, 1);
    }
    for level in campaign() {
        if level.id.ends_with("-05") {
            player = player.restarted();
            player.choose(&["Continue"]);
        }
        win(&mut player, &level);
        go_on(&mut player);
    }
    win(&mut player, &village[1]);
    player.wait_for(Screen::Ending);

    player = player.restarted();
    player.choose(&["Continue"]);
    for level in levels_of(&["5"]) {
        win(&mut player, &level);
        go_on(&mut player);
    }
    for BuiltIn { id, level, .. } in all() {
        assert!(player.app.saves().record(id, &level).cleared, "{id}");
    }
}
