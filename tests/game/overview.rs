//! The pause menu's plan of the whole level.

use emberdeep::app::Direction::{Left, Right};
use emberdeep::app::Screen;
use emberdeep::raster::{Color, Surface};
use emberdeep::view::{FRAME_HEIGHT, FRAME_WIDTH};

use crate::app::wait;
use crate::player::{BACK, CONFIRM, DEVICES, Device, PAUSE, Player, arrow};

/// A long hall, with `things` on its floor just ahead of the hero.
fn hall(headers: &str, things: &str, length: usize) -> String {
    let air = format!("{}\n", ".".repeat(length)).repeat(4);
    let floor = format!("{:.<1$}E\n", format!(".@..{things}"), length - 1);
    format!("rules: ember\nname: Hall\n{headers}{air}{floor}{}", "#".repeat(length))
}

fn open(player: &mut Player) {
    player.tap(PAUSE);
    player.choose(&["See the whole level"]);
    assert_eq!(player.app.screen(), Screen::Overview);
}

fn opened(device: Device, level: &str) -> Player {
    let mut player = Player::new(device);
    player.drop_level(level);
    wait(&mut player.app, 60);
    open(&mut player);
    player
}

fn picture(player: &mut Player) -> Vec<Color> {
    let mut frame = Surface::new(FRAME_WIDTH, FRAME_HEIGHT);
    player.app.draw(&mut frame.canvas());
    // Between the name and the legend.
    frame.pixels()[32 * 640..320 * 640].to_vec()
}

#[test]
fn it_shows_what_is_left_to_take_even_in_the_dark_but_not_the_gem() {
    let plan = |headers, things| picture(&mut opened(Device::Keys, &hall(headers, things, 100)));
    let bare = plan("", "");
    for thing in ["o", "k", "d", "C"] {
        assert!(plan("", thing) != bare, "{thing}");
    }
    assert!(plan("", "g") == bare && plan("light: dark\n", "") == bare);
}

#[test]
fn what_is_taken_leaves_it_and_a_checkpoint_lights() {
    let after_a_run = |things| {
        let mut player = Player::new(Device::Keys);
        player.drop_level(&hall("", things, 100));
        player.hold(arrow(Right), true);
        wait(&mut player.app, 90);
        player.hold(arrow(Right), false);
        open(&mut player);
        player
    };
    let count = |player: &mut Player, color| {
        picture(player).into_iter().filter(|&pixel| pixel == Color::hex(color)).count()
    };
    let mut taken = after_a_run("o.k");
    taken.reads("Embers left: 0");
    assert!(picture(&mut taken) == picture(&mut after_a_run("")));
    let flame = 0x78d8ff;
    assert!(count(&mut after_a_run("C"), flame) > 0);
    assert_eq!(count(&mut opened(Device::Keys, &hall("", "C", 100)), flame), 0);
}

#[test]
fn keys_and_a_pad_pan_and_zoom_it_while_the_level_stands_still() {
    for device in DEVICES {
        let mut player = opened(device, &hall("", "o", 600));
        let (start, tick) = (picture(&mut player), player.app.world().tick());
        for (way, is_back) in [(Right, false), (Left, true)] {
            player.hold(arrow(way), true);
            // Whole seconds, so that the ring round the hero is as it was.
            wait(&mut player.app, 120);
            player.hold(arrow(way), false);
            assert_eq!(picture(&mut player) == start, is_back, "{device:?}");
        }
        player.tap(CONFIRM);
        player.reads("Further");
        assert!(picture(&mut player) != start);
        player.tap(BACK);
        assert_eq!((player.app.screen(), player.app.world().tick()), (Screen::Pause, tick));
    }
}

#[test]
fn the_largest_level_is_drawn_with_no_memory_of_its_own() {
    let rows = format!("{}\n", ".#".repeat(1024)).repeat(2046);
    let level = format!("rules: ember\n{0}\n@o{1}\n{rows}", ".".repeat(2048), ".".repeat(2046));
    let mut player = opened(Device::Keys, &level);
    let mut frame = Surface::new(FRAME_WIDTH, FRAME_HEIGHT);
    player.app.draw(&mut frame.canvas());
    player.hold(arrow(Right), true);
    let used = allocation_counter::measure(|| {
        wait(&mut player.app, 30);
        player.app.draw(&mut frame.canvas());
    });
    assert_eq!(used.count_total, 0);
}
