//! The options. Each is a [`Knob`]: its words, how to read it from the settings, and how to turn it.

use crate::app::campaign::Stage;
use crate::app::command::{Command, Route};
use crate::app::context::Context;
use crate::app::display::{Scaling, Shader};
use crate::app::input::{Actions, DeviceKind};
use crate::app::saves::Settings;
use crate::app::ui::menu::{Item, Menu, prompts};
use crate::cycle::around;

const VSYNC: &str = "Vsync";

struct Knob {
    label: &'static str,
    hint: &'static str,
    read: fn(&Settings) -> Reading,
    /// By -1 for left and 1 for right. Confirming turns by 0, which goes round and round.
    turn: fn(&mut Settings, isize),
}

enum Reading {
    Switch(bool),
    Percent(u8),
    Words(String),
}

macro_rules! switch {
    ($($field:ident).+, $label:expr, $hint:literal) => {
        Knob { label: $label, hint: $hint, read: |it| Reading::Switch(it.$($field).+), turn: |it, _| it.$($field).+ ^= true }
    };
}

macro_rules! percent {
    ($($field:ident).+, $least:literal..=$most:literal by $step:literal, $label:literal, $hint:literal) => {
        Knob {
            label: $label,
            hint: $hint,
            read: |it| Reading::Percent(it.$($field).+),
            turn: |it, by| it.$($field).+ = stepped(it.$($field).+, by, [$least, $most], $step),
        }
    };
}

fn stepped(value: u8, by: isize, [least, most]: [u8; 2], step: u8) -> u8 {
    match by {
        ..0 => value.saturating_sub(step).max(least),
        0 if value >= most => least,
        _ => value.saturating_add(step).min(most),
    }
}

/// The choice beside `value`. One that was typed into the settings file leads to the first.
fn cycled<T: Copy + PartialEq>(value: T, by: isize, choices: &[T]) -> T {
    let place = choices.iter().position(|&choice| choice == value);
    choices[place.map_or(0, |place| around(place, if by == 0 { 1 } else { by }, choices.len()))]
}

static PICTURE: [Knob; 8] = [
    switch!(display.fullscreen, "Fullscreen", "Fill the whole screen."),
    Knob {
        label: "Scaling",
        hint: "Whole keeps every pixel the same size, with a border. Fit fills the window.",
        read: |it| {
            Reading::Words(
                if it.display.scaling == Scaling::Whole { "Whole" } else { "Fit" }.to_owned(),
            )
        },
        turn: |it, by| {
            it.display.scaling = cycled(it.display.scaling, by, &[Scaling::Whole, Scaling::Fit])
        },
    },
    Knob {
        label: "Shader",
        hint: "Sharp pixels, softened ones, an old tube or a handheld screen.",
        read: |it| {
            let name = match it.display.shader {
                Shader::Crisp => "Crisp",
                Shader::SharpBilinear => "Smooth edges",
                Shader::Crt => "CRT",
                Shader::Lcd => "LCD",
            };
            Reading::Words(name.to_owned())
        },
        turn: |it, by| it.display.shader = cycled(it.display.shader, by, Shader::ALL),
    },
    switch!(display.vsync, VSYNC, "Wait for the screen, so that the picture never tears."),
    Knob {
        label: "Frame cap",
        hint: "The most frames a second. The game's speed is the same at any rate.",
        read: |it| {
            Reading::Words(
                it.display.frame_cap.map_or("Match display".to_owned(), |cap| cap.to_string()),
            )
        },
        turn: |it, by| {
            let caps = [None, Some(30), Some(60), Some(120), Some(144), Some(240)];
            it.display.frame_cap = cycled(it.display.frame_cap, by, &caps);
        },
    },
    switch!(high_contrast, "High contrast", "Darken the distance, and leave out plants and dust."),
    switch!(timer, "Timer", "Show the time of the attempt."),
    switch!(ghost, "Ghost", "Run beside the ghost of your best time."),
];

static FEEL: [Knob; 6] = [
    percent!(music_volume, 0..=100 by 10, "Music", "How loud the music is."),
    percent!(effect_volume, 0..=100 by 10, "Effects", "How loud everything else is."),
    percent!(shake, 0..=100 by 10, "Shake", "How much blows shake the picture."),
    switch!(flashes, "Flashes", "Brief light on hits and pick-ups, in the lab and in the demo."),
    percent!(rumble, 0..=100 by 10, "Rumble", "How hard a gamepad shakes."),
    percent!(dead_zone, 10..=70 by 5, "Stick dead zone", "How far a stick must tilt to count. Raise it if the hero drifts."),
];

static ASSISTS: [Knob; 4] = [
    percent!(assists.speed, 50..=100 by 10, "Game speed", "Slow everything down, for more time to react."),
    switch!(assists.endless_dashes, "Endless dashes", "Dash as often as you like without landing."),
    switch!(assists.no_harm, "No harm", "Nothing hurts, and lava and pits throw you back up."),
    switch!(
        assists.rewind,
        "Rewind",
        "Hold the rewind control to run the last ten seconds backwards."
    ),
];

fn page(cx: &Context, heading: &str, knobs: &'static [Knob], more: Option<Item>) -> Menu {
    let item = |knob: &'static Knob| {
        let (value, gauge) = match (knob.read)(cx.settings()) {
            Reading::Switch(is_on) => (if is_on { "On" } else { "Off" }.to_owned(), None),
            Reading::Percent(percent) => (format!("{percent}%"), Some(percent)),
            Reading::Words(words) => (words, None),
        };
        let sideways = [-1, 1].map(|by| Some(Command::Turn(knob.turn, by)));
        Item {
            gauge,
            sideways,
            ..Item::new(knob.label, Command::Turn(knob.turn, 0)).value(&value).hint(knob.hint)
        }
    };
    // A browser always waits for the screen.
    let knobs = knobs.iter().filter(|knob| !(cfg!(web_shell) && knob.label == VSYNC));
    let items = knobs.map(item).chain(more).chain([Item::new("Back", Command::Back)]);
    let footer = prompts(
        &cx.controls,
        &[(Actions::MENU_LEFT | Actions::MENU_RIGHT, "Change"), (Actions::BACK, "Back")],
    );
    Menu { footer, ..Menu::new(&cx.controls, heading, items.collect()) }
}

pub fn index(skippable: &Option<Stage>, cx: &Context) -> Menu {
    let pages = [
        ("Picture", Route::Picture),
        ("Sound and feel", Route::Feel),
        ("Keyboard", Route::Controls(DeviceKind::Keyboard)),
        ("Gamepad", Route::Controls(DeviceKind::Pad)),
        ("Assists", Route::Assists(skippable.clone())),
    ];
    let items = pages.into_iter().map(|(label, route)| Item::new(label, Command::Open(route)));
    Menu::new(&cx.controls, "Options", items.chain([Item::new("Back", Command::Back)]).collect())
}

pub fn picture(cx: &mut Context) -> Menu {
    cx.kept.borrowed_display = (None, None);
    page(cx, "Picture", &PICTURE, None)
}

pub fn feel(cx: &Context) -> Menu {
    page(cx, "Sound and feel", &FEEL, None)
}

pub fn assists(skippable: &Option<Stage>, cx: &Context) -> Menu {
    let skip = |stage| {
        Item::new("Skip this level", Command::Skip(stage))
            .hint("Go on to the next. This one stays open for another day.")
    };
    let rewind = cx.controls.prompt(Actions::REWIND);
    let welcome = format!(
        "Play in the way that you enjoy. Times with assists are kept beside your others, with a feather. Rewind is on {rewind}."
    );
    page(cx, "Assists", &ASSISTS, skippable.clone().map(skip)).prose(&[&welcome])
}
