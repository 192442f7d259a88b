//! The game above its rules: sheets, the view, the app and the commands.

mod app;
mod app_input;
mod app_modern;
mod assists;
mod camera;
mod campaign;
mod cli;
mod coming_back;
mod design;
mod editor;
mod effects;
mod ember_look;
mod gif;
mod imports;
mod lab;
mod look;
mod memory;
mod menus;
mod monkey;
mod overview;
#[path = "../../crates/raster/tests/raster/pictures.rs"]
mod pictures;
mod player;
mod rebinding;
mod review;
mod saves;
#[cfg(unix)]
mod saves_crashes;
mod saves_settings;
mod sheet;
mod slips;
mod solve;
mod solve_cost;
mod sound;
mod story;
mod talk;
mod trials;
mod unwinnable;
mod view;
mod workshop;
