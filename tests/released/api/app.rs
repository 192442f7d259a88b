//! What `emberdeep::app` offered in the release.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::fmt::Display;
use std::hash::Hash;
use std::path::Path;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use emberdeep::app::*;

use super::is;

mod saves_folders_type {
    use super::*;
    fn traits(it: saves::Folders) -> impl Send + Sync + Clone + Debug + PartialEq + Eq { it }
    fn usual() -> saves::Folders { saves::Folders::usual() }
    fn within(path: impl AsRef<Path>) -> saves::Folders { saves::Folders::within(path) }
}

mod saves_finish_type {
    use super::*;
    fn traits(it: saves::Finish) -> impl Send + Sync + Clone + Copy + Debug + Default + PartialEq + Eq { it }
    fn literal(assisted: bool, gem: bool) -> saves::Finish { saves::Finish { assisted, gem } }
}

mod saves_record_type {
    use super::*;
    fn traits(it: saves::Record) -> impl Send + Sync + Clone + Copy + Debug + Default + PartialEq + Eq { it }
    fn field_best(it: saves::Record) -> Option<u32> { it.best }
    fn field_best_assisted(it: saves::Record) -> Option<u32> { it.best_assisted }
    fn field_deaths(it: saves::Record) -> u32 { it.deaths }
    fn field_gem(it: saves::Record) -> bool { it.gem }
    fn field_cleared(it: saves::Record) -> bool { it.cleared }
    fn field_skipped(it: saves::Record) -> bool { it.skipped }
}

mod saves_assists_type {
    use super::*;
    fn traits(it: saves::Assists) -> impl Send + Sync + Clone + Copy + Debug + PartialEq + Eq + Default { it }
    fn field_speed(it: saves::Assists) -> u8 { it.speed }
    fn field_endless_dashes(it: saves::Assists) -> bool { it.endless_dashes }
    fn field_no_harm(it: saves::Assists) -> bool { it.no_harm }
    fn field_rewind(it: saves::Assists) -> bool { it.rewind }
}

mod saves_settings_type {
    use super::*;
    fn traits(it: saves::Settings) -> impl Send + Sync + Clone + Debug + PartialEq + Eq + Default { it }
    fn field_display(it: saves::Settings) -> DisplayOptions { it.display }
    fn field_music_volume(it: saves::Settings) -> u8 { it.music_volume }
    fn field_effect_volume(it: saves::Settings) -> u8 { it.effect_volume }
    fn field_shake(it: saves::Settings) -> u8 { it.shake }
    fn field_rumble(it: saves::Settings) -> u8 { it.rumble }
    fn field_flashes(it: saves::Settings) -> bool { it.flashes }
    fn field_dead_zone(it: saves::Settings) -> u8 { it.dead_zone }
    fn field_timer(it: saves::Settings) -> bool { it.timer }
    fn field_ghost(it: saves::Settings) -> bool { it.ghost }
    fn field_high_contrast(it: saves::Settings) -> bool { it.high_contrast }
    fn field_assists(it: saves::Settings) -> saves::Assists { it.assists }
    fn field_bindings(it: saves::Settings) -> BTreeMap<String, Vec<String>> { it.bindings }
}

mod saves_saves_type {
    use super::*;
    fn traits(it: saves::Saves) -> impl Send { it }
    fn open(folders: saves::Folders) -> saves::Saves { saves::Saves::open(folders) }
    fn in_memory() -> saves::Saves { saves::Saves::in_memory() }
    fn next_notice(it: &mut saves::Saves) -> Option<String> { saves::Saves::next_notice(it) }
    fn levels_folder(it: &saves::Saves) -> Option<PathBuf> { saves::Saves::levels_folder(it) }
    fn settings(it: &saves::Saves) -> &saves::Settings { saves::Saves::settings(it) }
    fn change_settings(it: &mut saves::Saves, change: impl FnOnce(&mut saves::Settings)) { saves::Saves::change_settings(it, change) }
    fn record(it: &saves::Saves, id: &str, level: &emberdeep::sim::Level) -> saves::Record { saves::Saves::record(it, id, level) }
    fn add_deaths(it: &mut saves::Saves, id: &str, deaths: u32) { saves::Saves::add_deaths(it, id, deaths) }
    fn skip(it: &mut saves::Saves, id: &str) { saves::Saves::skip(it, id) }
    fn finish(it: &mut saves::Saves, id: &str, level: &emberdeep::sim::Level, replay: &emberdeep::sim::Replay, finish: saves::Finish) -> bool { saves::Saves::finish(it, id, level, replay, finish) }
    fn ghost(it: &saves::Saves, id: &str, level: &emberdeep::sim::Level) -> Option<emberdeep::sim::Replay> { saves::Saves::ghost(it, id, level) }
    fn last_played(it: &saves::Saves) -> Option<&str> { saves::Saves::last_played(it) }
    fn set_last_played(it: &mut saves::Saves, id: &str) { saves::Saves::set_last_played(it, id) }
    fn flush(it: &saves::Saves) { saves::Saves::flush(it) }
}

mod display_options_type {
    use super::*;
    fn traits(it: DisplayOptions) -> impl Send + Sync + Clone + Copy + Debug + PartialEq + Eq + serde::Serialize + serde::de::DeserializeOwned + Default { it }
    fn field_fullscreen(it: DisplayOptions) -> bool { it.fullscreen }
    fn field_scaling(it: DisplayOptions) -> Scaling { it.scaling }
    fn field_shader(it: DisplayOptions) -> Shader { it.shader }
    fn field_vsync(it: DisplayOptions) -> bool { it.vsync }
    fn field_frame_cap(it: DisplayOptions) -> Option<u32> { it.frame_cap }
}

mod scaling_type {
    use super::*;
    fn traits(it: Scaling) -> impl Send + Sync + Clone + Copy + Debug + PartialEq + Eq + serde::Serialize + serde::de::DeserializeOwned + clap::ValueEnum { it }
    fn variants(it: Scaling) {
        match it {
            Scaling::Whole => (),
            Scaling::Fit => (),
        }
    }
}

mod shader_type {
    use super::*;
    fn traits(it: Shader) -> impl Send + Sync + Clone + Copy + Debug + PartialEq + Eq + serde::Serialize + serde::de::DeserializeOwned + clap::ValueEnum { it }
    fn variants(it: Shader) {
        match it {
            Shader::Crisp => (),
            Shader::SharpBilinear => (),
            Shader::Crt => (),
            Shader::Lcd => (),
            _ => (),
        }
    }
    const _: &[Shader] = Shader::ALL;
}

mod rumble_type {
    use super::*;
    fn traits(it: Rumble) -> impl Send + Sync + Clone + Copy + Debug + PartialEq { it }
    fn field_pad(it: Rumble) -> PadId { it.pad }
    fn field_strong(it: Rumble) -> f32 { it.strong }
    fn field_weak(it: Rumble) -> f32 { it.weak }
    fn field_duration(it: Rumble) -> Duration { it.duration }
}

mod volumes_type {
    use super::*;
    fn traits(it: Volumes) -> impl Send + Sync + Clone + Copy + Debug + PartialEq + Default { it }
    fn field_music(it: Volumes) -> f32 { it.music }
    fn field_effects(it: Volumes) -> f32 { it.effects }
    fn field_rumble(it: Volumes) -> f32 { it.rumble }
}

mod axis_type {
    use super::*;
    fn traits(it: Axis) -> impl Send + Sync + Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord { it }
    fn variants(it: Axis) {
        match it {
            Axis::X => (),
            Axis::Y => (),
            Axis::RightX => (),
            Axis::RightY => (),
            Axis::Raw(a0) => is::<u16>(a0),
            _ => (),
        }
    }
}

mod direction_type {
    use super::*;
    fn traits(it: Direction) -> impl Send + Sync + Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord { it }
    fn variants(it: Direction) {
        match it {
            Direction::Left => (),
            Direction::Right => (),
            Direction::Up => (),
            Direction::Down => (),
        }
    }
}

mod input_type {
    use super::*;
    fn traits(it: Input) -> impl Send + Sync + Clone + Copy + Debug + PartialEq { it }
    fn variants(it: Input) {
        match it {
            Input::KeyDown(a0) => is::<Key>(a0),
            Input::KeyUp(a0) => is::<Key>(a0),
            Input::KeyLabel(a0, a1) => is::<(Key, char)>((a0, a1)),
            Input::ButtonDown(a0, a1) => is::<(PadId, PadButton)>((a0, a1)),
            Input::ButtonUp(a0, a1) => is::<(PadId, PadButton)>((a0, a1)),
            Input::Stick(a0, a1, a2) => is::<(PadId, Axis, f32)>((a0, a1, a2)),
            Input::Unplugged(a0) => is::<PadId>(a0),
            Input::Focused(a0) => is::<bool>(a0),
            Input::Minimized => (),
            _ => (),
        }
    }
}

mod key_type {
    use super::*;
    fn traits(it: Key) -> impl Send + Sync + Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Display { it }
    fn variants(it: Key) {
        match it {
            Key::Letter(a0) => is::<char>(a0),
            Key::Function(a0) => is::<u8>(a0),
            Key::Arrow(a0) => is::<Direction>(a0),
            Key::Space => (),
            Key::Enter => (),
            Key::Escape => (),
            Key::Backspace => (),
            Key::Alt => (),
            Key::Place(a0) => is::<&'static str>(a0),
            Key::Raw(a0) => is::<u32>(a0),
            _ => (),
        }
    }
    fn named(name: &str) -> Option<Key> { Key::named(name) }
}

mod pad_button_type {
    use super::*;
    fn traits(it: PadButton) -> impl Send + Sync + Clone + Copy + Debug + PartialEq + Eq { it }
    fn variants(it: PadButton) {
        match it {
            PadButton::South => (),
            PadButton::East => (),
            PadButton::West => (),
            PadButton::North => (),
            PadButton::LeftBumper => (),
            PadButton::RightBumper => (),
            PadButton::LeftTrigger => (),
            PadButton::RightTrigger => (),
            PadButton::Select => (),
            PadButton::Start => (),
            PadButton::DPad(a0) => is::<Direction>(a0),
            PadButton::Guide => (),
            PadButton::LeftClick => (),
            PadButton::RightClick => (),
            PadButton::Raw(a0) => is::<u16>(a0),
            _ => (),
        }
    }
}

mod pad_id_type {
    use super::*;
    fn traits(it: PadId) -> impl Send + Sync + Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord { it }
    fn literal(a0: usize) -> PadId { PadId(a0) }
}

mod screen_type {
    use super::*;
    fn traits(it: Screen) -> impl Send + Sync + Clone + Copy + Debug + PartialEq + Eq + Hash { it }
    fn variants(it: Screen) {
        match it {
            Screen::Title => (),
            Screen::Demo => (),
            Screen::Map => (),
            Screen::OwnLevels => (),
            Screen::Level => (),
            Screen::Play => (),
            Screen::Pause => (),
            Screen::Results => (),
            Screen::Watch => (),
            Screen::GameOver => (),
            Screen::Victory => (),
            Screen::Ending => (),
            Screen::Credits => (),
            Screen::Options => (),
            Screen::Picture => (),
            Screen::Feel => (),
            Screen::Keys => (),
            Screen::Pad => (),
            Screen::Assists => (),
            Screen::Lab => (),
            _ => (),
        }
    }
}

mod request_type {
    use super::*;
    fn traits(it: Request) -> impl Send + Sync + Clone + Debug + PartialEq + Eq { it }
    fn variants(it: Request) {
        match it {
            Request::Screenshot => (),
            Request::SaveRecording(a0) => is::<String>(a0),
            Request::Quit => (),
            _ => (),
        }
    }
}

mod app_type {
    use super::*;
    fn traits(it: App) -> impl Send + Default { it }
    fn save_gifs_in(it: &mut App, folder: PathBuf) { App::save_gifs_in(it, folder) }
    fn display(it: &App) -> DisplayOptions { App::display(it) }
    fn set_fullscreen(it: &mut App, fullscreen: bool) { App::set_fullscreen(it, fullscreen) }
    fn next_cue(it: &mut App) -> Option<emberdeep::sound::Cue> { App::next_cue(it) }
    fn take_rumble(it: &mut App) -> Option<Rumble> { App::take_rumble(it) }
    fn music(it: &App) -> emberdeep::sound::Piece { App::music(it) }
    fn volumes(it: &App) -> Volumes { App::volumes(it) }
    fn enter_lab(it: &mut App, lab: emberdeep::lab::Lab) { App::enter_lab(it, lab) }
    fn lab(it: &App) -> Option<&emberdeep::lab::Lab> { App::lab(it) }
    fn screen(it: &App) -> Screen { App::screen(it) }
    fn chosen_item(it: &App) -> Option<(&str, &str)> { App::chosen_item(it) }
    fn page_text(it: &App) -> String { App::page_text(it) }
    fn notice(it: &App) -> Option<&str> { App::notice(it) }
    fn world(it: &App) -> &emberdeep::sim::World { App::world(it) }
    fn lives(it: &App) -> u32 { App::lives(it) }
    fn saves(it: &App) -> &saves::Saves { App::saves(it) }
    fn title(it: &App) -> [&str; 3] { App::title(it) }
    fn xray_text(it: &App) -> &str { App::xray_text(it) }
    fn new() -> App { App::new() }
    fn with_saves(saves: saves::Saves) -> App { App::with_saves(saves) }
    fn playing(levels: Vec<Arc<emberdeep::sim::Level>>) -> App { App::playing(levels) }
    fn play(it: &mut App, levels: Vec<Arc<emberdeep::sim::Level>>) { App::play(it, levels) }
    fn open_file(it: &mut App, path: &Path) { App::open_file(it, path) }
    fn follow(it: &mut App, replay: &emberdeep::sim::Replay) { App::follow(it, replay) }
    fn record(it: &mut App) { App::record(it) }
    fn handle(it: &mut App, input: Input) { App::handle(it, input) }
    fn advance(it: &mut App, elapsed: Duration) { App::advance(it, elapsed) }
    fn draw(it: &mut App, canvas: &mut emberdeep::raster::Canvas<'_>) { App::draw(it, canvas) }
    fn notify(it: &mut App, text: String) { App::notify(it, text) }
    fn quit(it: &mut App) { App::quit(it) }
    fn next_request(it: &mut App) -> Option<Request> { App::next_request(it) }
    fn is_idle(it: &App) -> bool { App::is_idle(it) }
    fn needs_drawing(it: &App) -> bool { App::needs_drawing(it) }
}
