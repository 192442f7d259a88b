//! What `emberdeep::sound` offered in the release.

use std::fmt::Debug;
use std::sync::Arc;

use emberdeep::sound::*;

use super::is;

const _: u32 = SAMPLE_RATE;

mod cue_type {
    use super::*;
    fn traits(it: Cue) -> impl Send + Sync + Clone + Copy + Debug + PartialEq + From<Effect> { it }
    fn field_effect(it: Cue) -> Effect { it.effect }
    fn field_speed(it: Cue) -> f32 { it.speed }
    fn field_gain(it: Cue) -> f32 { it.gain }
    fn field_pan(it: Cue) -> f32 { it.pan }
}

mod listener_type {
    use super::*;
    fn traits(it: Listener) -> impl Send + Sync + Clone + Debug + Default { it }
    fn tick(it: &mut Listener) { Listener::tick(it) }
    fn hear(it: &mut Listener, event: emberdeep::sim::Event, hero: emberdeep::sim::Vec2) -> Option<Cue> { Listener::hear(it, event, hero) }
}

mod effect_type {
    use super::*;
    fn traits(it: Effect) -> impl Send + Sync + Clone + Copy + Debug + PartialEq + Eq { it }
    fn variants(it: Effect) {
        match it {
            Effect::Jump => (),
            Effect::WallJump => (),
            Effect::FeatherJump => (),
            Effect::Dash => (),
            Effect::Swing => (),
            Effect::HeavySwing => (),
            Effect::Hit => (),
            Effect::Bounce => (),
            Effect::Land => (),
            Effect::Coin => (),
            Effect::Key => (),
            Effect::Gem => (),
            Effect::Relic => (),
            Effect::Crystal => (),
            Effect::Feather => (),
            Effect::Regrow => (),
            Effect::Spring => (),
            Effect::Shake => (),
            Effect::Crumble => (),
            Effect::Break => (),
            Effect::Door => (),
            Effect::Checkpoint => (),
            Effect::Refusal => (),
            Effect::Lava => (),
            Effect::Tell => (),
            Effect::BossTell => (),
            Effect::Lunge => (),
            Effect::Shot => (),
            Effect::Parry => (),
            Effect::Pop => (),
            Effect::Clang => (),
            Effect::Wound => (),
            Effect::Defeat => (),
            Effect::BossDefeat => (),
            Effect::Slam => (),
            Effect::Stun => (),
            Effect::Roar => (),
            Effect::Stomp => (),
            Effect::Death => (),
            Effect::Respawn => (),
            Effect::Win => (),
            Effect::MenuMove => (),
            Effect::Confirm => (),
            Effect::Back => (),
            Effect::Error => (),
            Effect::Pause => (),
            Effect::Medal => (),
            _ => (),
        }
    }
    const _: &[Effect] = Effect::ALL;
    fn tune(it: Effect) -> Arc<Tune> { Effect::tune(it) }
    const _: fn(Effect) -> Cue = From::from;
}

mod piece_type {
    use super::*;
    fn traits(it: Piece) -> impl Send + Sync + Clone + Copy + Debug + PartialEq + Eq { it }
    fn variants(it: Piece) {
        match it {
            Piece::Title => (),
            Piece::World(a0) => is::<emberdeep::sim::Theme>(a0),
            Piece::Boss => (),
            _ => (),
        }
    }
    const _: &[Piece] = Piece::ALL;
    fn score(it: Piece) -> Score { Piece::score(it) }
}

mod performance_type {
    use super::*;
    fn traits(it: Performance) -> impl Send + Sync + Iterator { it }
    fn once(tune: Arc<Tune>) -> Performance { Performance::once(tune) }
    fn looping(tune: Arc<Tune>) -> Performance { Performance::looping(tune) }
}

mod note_type {
    use super::*;
    fn traits(it: Note) -> impl Send + Sync + Clone + Copy + Debug + PartialEq { it }
    fn field_voice(it: Note) -> usize { it.voice }
    fn field_start(it: Note) -> f64 { it.start }
    fn field_length(it: Note) -> f64 { it.length }
    fn field_pitch(it: Note) -> Option<i32> { it.pitch }
    fn field_glide(it: Note) -> i32 { it.glide }
    fn field_force(it: Note) -> f32 { it.force }
}

mod score_type {
    use super::*;
    fn traits(it: Score) -> impl Send + Sync + Clone + Debug { it }
    fn parse(text: &str) -> Result<Score, emberdeep::files::Problem> { Score::parse(text) }
    fn piece(it: &Score) -> Tune { Score::piece(it) }
    fn pattern(it: &Score, name: &str) -> Option<Tune> { Score::pattern(it, name) }
}

mod tune_type {
    use super::*;
    fn traits(it: Tune) -> impl Send + Sync + Clone + Debug { it }
    fn notes(it: &Tune) -> &[Note] { Tune::notes(it) }
    fn seconds(it: &Tune) -> f64 { Tune::seconds(it) }
}
