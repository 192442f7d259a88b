//! What presses mean in the lab, and the line that says so.

use super::menu::{Menu, prompts};
use crate::app::input::Actions;
use crate::app::{App, Command};
use crate::lab::Lab;

pub const CHOICES: &[(Actions, Command)] = &[
    (Actions::MENU_UP, Command::WorkLab(|lab| lab.choose_row(-1))),
    (Actions::MENU_DOWN, Command::WorkLab(|lab| lab.choose_row(1))),
    (Actions::MENU_LEFT, Command::WorkLab(|lab| lab.turn(-1))),
    (Actions::MENU_RIGHT, Command::WorkLab(|lab| lab.turn(1))),
    (Actions::CONFIRM, Command::WorkLab(Lab::toggle_pause)),
    (Actions::ATTACK, Command::WorkLab(Lab::toggle_panel)),
];

pub fn menu(app: &App) -> Menu {
    let pairs = [
        (Actions::MENU_UP | Actions::MENU_DOWN, "Row"),
        (Actions::MENU_LEFT | Actions::MENU_RIGHT, "Turn"),
        (Actions::CONFIRM, "Pause"),
        (Actions::ATTACK, "Hide"),
        (Actions::BACK, "Back"),
    ];
    Menu { footer: prompts(app, &pairs), ..Menu::default() }
}
