//! The game above its rules: sheets, the view, the app and the commands.

mod app;
mod app_input;
mod sheet;
mod view;
