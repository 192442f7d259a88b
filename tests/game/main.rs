//! The game above its rules: sheets, the view, the app and the commands.

mod app;
mod app_input;
mod app_modern;
mod camera;
mod cli;
mod effects;
mod gif;
mod look;
#[path = "../support/pictures.rs"]
mod pictures;
mod saves;
#[cfg(unix)]
mod saves_crashes;
mod saves_settings;
mod sheet;
mod solve;
mod sound;
mod view;
