//! What `emberdeep::catalog` offered in the release.

use std::fmt::Debug;
use std::path::Path;
use std::sync::Arc;

use emberdeep::catalog::*;

const _: fn(Opened) -> Result<Arc<emberdeep::sim::Level>, emberdeep::files::FileError> = |it| it;
fn call_open(name: &str) -> Opened { open(name) }
fn call_open_all(name: &str) -> Vec<Opened> { open_all(name) }
fn call_open_each(path: &Path) -> Vec<Opened> { open_each(path) }
fn call_may_hold_levels(path: &Path) -> bool { may_hold_levels(path) }
fn call_built_in(folder: &str) -> Vec<BuiltIn> { built_in(folder) }
fn call_classic() -> Vec<Arc<emberdeep::sim::Level>> { classic() }
fn call_open_replay(path: &Path, level: &emberdeep::sim::Level) -> Result<emberdeep::sim::Replay, emberdeep::files::FileError> { open_replay(path, level) }

mod built_in_type {
    use super::*;
    fn traits(it: BuiltIn) -> impl Send + Sync + Clone + Debug { it }
    fn field_id(it: BuiltIn) -> &'static str { it.id }
    fn field_level(it: BuiltIn) -> Arc<emberdeep::sim::Level> { it.level }
    fn field_proof(it: BuiltIn) -> Option<emberdeep::sim::Replay> { it.proof }
}
