//! What a search makes of monsters. They follow the hero, so a place that is death with a crowd
//! about it can be safe once that has been thinned out, or left behind.

use crate::sim::World;

/// What a monster less is worth, in ticks of distance.
pub(super) const STOMP_WORTH: u32 = 20;
/// How far above or below the hero a monster matters, in tiles.
const HEIGHT: f64 = 6.0;
/// The gaps to a monster that are told apart, in tiles.
const GAPS: [f64; 3] = [1.5, 4.0, 8.0];

/// About how much room the monsters leave to the hero's left and right. With one upon it, none.
pub(super) fn elbow_room(world: &World) -> [usize; 2] {
    let (hero, mut room) = (world.hero().body.center(), [GAPS.len(); 2]);
    for monster in world.chasers().map(|actor| actor.body.center()) {
        if (monster.y - hero.y).abs() < HEIGHT {
            let side = &mut room[usize::from(monster.x > hero.x)];
            *side = GAPS.partition_point(|&gap| gap < (monster.x - hero.x).abs()).min(*side);
        }
    }
    if room.contains(&0) { [0; 2] } else { room }
}
