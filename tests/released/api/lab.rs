//! What `emberdeep::lab` offered in the release.

use std::fmt::Debug;
use std::fmt::Display;
use std::time::Duration;

use emberdeep::lab::*;

const _: i32 = WIDTH;
const _: i32 = HEIGHT;

mod knob_type {
    use super::*;
    fn traits(it: Knob) -> impl Send + Sync + Clone + Copy + Debug + PartialEq { it }
    fn field_name(it: Knob) -> &'static str { it.name }
    fn field_least(it: Knob) -> f32 { it.least }
    fn field_most(it: Knob) -> f32 { it.most }
    fn field_default(it: Knob) -> f32 { it.default }
    fn field_step(it: Knob) -> f32 { it.step }
}

mod knob_error_type {
    use super::*;
    fn traits(it: KnobError) -> impl Send + Sync + Debug + std::error::Error + Display { it }
}

mod lab_type {
    use super::*;
    fn traits(it: Lab) -> impl Send + Default { it }
    fn new() -> Lab { Lab::new() }
    fn open(name: &str) -> Option<Lab> { Lab::open(name) }
    fn names() -> impl Iterator<Item = &'static str> { Lab::names() }
    fn name(it: &Lab) -> &'static str { Lab::name(it) }
    fn knobs(it: &Lab) -> impl Iterator<Item = (&'static Knob, f32)> { Lab::knobs(it) }
    fn choose_row(it: &mut Lab, places: i32) { Lab::choose_row(it, places) }
    fn turn(it: &mut Lab, steps: i32) { Lab::turn(it, steps) }
    fn set_knob(it: &mut Lab, name: &str, value: f32) -> Result<(), KnobError> { Lab::set_knob(it, name, value) }
    fn time(it: &Lab) -> f64 { Lab::time(it) }
    fn seek(it: &mut Lab, seconds: f64) { Lab::seek(it, seconds) }
    fn scrub(it: &mut Lab, seconds: f64) { Lab::scrub(it, seconds) }
    fn advance(it: &mut Lab, seconds: f64) { Lab::advance(it, seconds) }
    fn toggle_pause(it: &mut Lab) { Lab::toggle_pause(it) }
    fn is_paused(it: &Lab) -> bool { Lab::is_paused(it) }
    fn report_cost(it: &mut Lab, cost: Duration) { Lab::report_cost(it, cost) }
    fn toggle_panel(it: &mut Lab) { Lab::toggle_panel(it) }
    fn draw(it: &mut Lab, canvas: &mut emberdeep::raster::Canvas<'_>, help: &str) { Lab::draw(it, canvas, help) }
    fn draw_effect(it: &mut Lab, canvas: &mut emberdeep::raster::Canvas<'_>) { Lab::draw_effect(it, canvas) }
}
