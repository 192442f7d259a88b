//! The lab, from the title, by keys and by pad.

use emberdeep::app::Direction::{Down, Left, Right, Up};
use emberdeep::app::Screen;

use crate::app::wait;
use crate::player::{BACK, CONFIRM, DEVICES, Player, arrow};

#[test]
fn effects_knobs_and_time_are_turned_by_either_device() {
    for device in DEVICES {
        let mut player = Player::new(device);
        player.choose(&["Lab"]);
        player.tap(arrow(Right));
        assert_eq!(player.app.title().concat(), "Emberdeep - lab - fire");

        player.tap(arrow(Down));
        player.hold(arrow(Right), true);
        wait(&mut player.app, 180);
        player.hold(arrow(Right), false);
        let (knob, value) = player.app.lab().unwrap().knobs().next().unwrap();
        assert_eq!(value, knob.most, "a held turn repeats");

        player.tap(CONFIRM);
        let paused_at = player.app.lab().unwrap().time();
        [Up, Up, Left].into_iter().for_each(|way| player.tap(arrow(way)));
        wait(&mut player.app, 30);
        assert!((player.app.lab().unwrap().time() - (paused_at - 0.1)).abs() < 1e-9);
        player.tap(BACK);
        assert_eq!(player.app.screen(), Screen::Title);
    }
}
