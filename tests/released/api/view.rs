//! What `emberdeep::view` offered in the release.

use std::fmt::Debug;
use std::path::Path;

use emberdeep::view::*;

fn call_animation_write_gif(path: &Path, a1: [u16; 2], delay: u16, film: impl FnMut(&mut dyn FnMut(&emberdeep::raster::Surface))) -> Result<(), emberdeep::files::FileError> { animation::write_gif(path, a1, delay, film) }
fn call_picture_write_png(path: &Path, picture: &emberdeep::raster::Surface) -> Result<(), emberdeep::files::FileError> { picture::write_png(path, picture) }
const _: i32 = FRAME_WIDTH;
const _: i32 = FRAME_HEIGHT;
const _: i32 = TILE;

mod button_names_type {
    use super::*;
    fn traits(it: ButtonNames) -> impl Send + Sync + Clone + Debug + PartialEq + Eq + Default { it }
    fn field_jump(it: ButtonNames) -> String { it.jump }
    fn field_dash(it: ButtonNames) -> String { it.dash }
    fn field_attack(it: ButtonNames) -> String { it.attack }
    fn field_movement(it: ButtonNames) -> String { it.movement }
    fn field_down(it: ButtonNames) -> String { it.down }
}

mod hud_type {
    use super::*;
    fn traits(it: Hud) -> impl Send + Sync + Clone + Copy + Debug + Default { it }
    fn literal(lives: Option<u32>, timer: Option<u32>) -> Hud { Hud { lives, timer } }
}

mod preferences_type {
    use super::*;
    fn traits(it: Preferences) -> impl Send + Sync + Clone + Copy + Debug + PartialEq + Default { it }
    fn literal(shake: f32, flashes: bool, high_contrast: bool) -> Preferences { Preferences { shake, flashes, high_contrast } }
}

mod view_type {
    use super::*;
    fn traits(it: View) -> impl Send + Sync { it }
    fn new(world: &emberdeep::sim::World) -> View { View::new(world) }
    fn set_button_names(it: &mut View, names: &ButtonNames) { View::set_button_names(it, names) }
    fn set_preferences(it: &mut View, preferences: Preferences) { View::set_preferences(it, preferences) }
    fn tick_ghost(it: &mut View, other: Option<&emberdeep::sim::World>) { View::tick_ghost(it, other) }
    fn tick(it: &mut View, world: &emberdeep::sim::World) { View::tick(it, world) }
    fn area(it: &View, fraction: f64) -> emberdeep::raster::Rect { View::area(it, fraction) }
    fn hero_pixel(it: &View, fraction: f64) -> [i32; 2] { View::hero_pixel(it, fraction) }
    fn draw(it: &mut View, world: &emberdeep::sim::World, fraction: f64, hud: Hud, canvas: &mut emberdeep::raster::Canvas<'_>) { View::draw(it, world, fraction, hud, canvas) }
    fn draw_scenery(it: &mut View, world: &emberdeep::sim::World, fraction: f64, canvas: &mut emberdeep::raster::Canvas<'_>) { View::draw_scenery(it, world, fraction, canvas) }
    fn draw_whole(it: &mut View, world: &emberdeep::sim::World, canvas: &mut emberdeep::raster::Canvas<'_>) { View::draw_whole(it, world, canvas) }
}
