//! The world as its rules see it: the boxes that touch one another, and the hero's state.

use super::panel::{self, LINE, PanelLayout};
use crate::app::ui::style::NIGHT;
use crate::raster::{Canvas, Color, Draw, Rect};
use crate::sim::{self, Actor, Cell, Moves, Role, World};
use crate::view::TILE;

/// What a box means to the hero, and its colour.
type Meaning = (&'static str, Color);

const HERO: Meaning = ("Hero", Color::hex(0x70ff90));
const SOLID: Meaning = ("Solid", Color::hex(0x50d0ff));
const FLOOR: Meaning = ("One-way", Color::hex(0xc090ff));
const DEADLY: Meaning = ("Deadly", Color::hex(0xff4858));
const PRIZE: Meaning = ("To take", Color::hex(0xffc247));
const OTHER: Meaning = ("Other", Color::hex(0xb8c0d8));
const MEANINGS: [Meaning; 6] = [HERO, SOLID, FLOOR, DEADLY, PRIZE, OTHER];

/// The hero's arrow reaches to where it would be after this long, in seconds.
const ARROW_SECONDS: f64 = 0.1;

fn meaning(actor: &Actor) -> Meaning {
    match actor.role() {
        _ if actor.is_solid() => SOLID,
        Role::Floor => FLOOR,
        Role::Prize => PRIZE,
        Role::Danger | Role::Boss => DEADLY,
        Role::Other => OTHER,
    }
}

/// The pixels that a box of tiles covers in a frame that shows `area`, cut off just outside it.
fn on_frame(tiles: sim::Rect, area: Rect) -> Rect {
    let along = |tiles: f64, from: i32, size: i32| {
        ((tiles * f64::from(TILE) + 0.5).floor() - f64::from(from)).clamp(-2.0, f64::from(size + 2))
            as i32
    };
    let (x, y) = (along(tiles.x, area.x, area.w), along(tiles.y, area.y, area.h));
    let (right, bottom) =
        (along(tiles.right(), area.x, area.w), along(tiles.bottom(), area.y, area.h));
    Rect::new(x, y, (right - x).max(1), (bottom - y).max(1))
}

/// Dims a frame that shows `area` of the level's pixels, and draws the boxes on it.
pub fn outline(world: &World, area: Rect, canvas: &mut Canvas) {
    canvas.draw(Draw::rect(canvas.area(), NIGHT).opacity(90));
    outline_cells(world, area, canvas);
    for actor in world.actors() {
        draw_box(on_frame(actor.hitbox(), area), meaning(actor), canvas);
    }
    let (hero, body) = (world.hero(), on_frame(world.hero().body, area));
    draw_box(body, HERO, canvas);
    let [x, y] = [body.x + body.w / 2, body.y + body.h / 2];
    let [dx, dy] = [hero.velocity.x, hero.velocity.y]
        .map(|speed| (speed * ARROW_SECONDS * f64::from(TILE)) as i32);
    canvas.draw(Draw::line([x, y], [x + dx, y + dy], HERO.1));
    canvas.draw(Draw::circle(x + dx, y + dy, 1, HERO.1));
}

fn draw_box(place: Rect, (_, color): Meaning, canvas: &mut Canvas) {
    canvas.draw(Draw::rect(place, color).opacity(40));
    panel::frame(place, 0, color, canvas);
}

/// Like cells that lie together get one outline.
fn outline_cells(world: &World, area: Rect, canvas: &mut Canvas) {
    let grid = world.level().grid();
    let cells = |from: i32, to: i32| from.div_euclid(TILE)..=to.div_euclid(TILE);
    for row in cells(area.y, area.bottom()) {
        for col in cells(area.x, area.right()) {
            let (x, y, cell) = (col * TILE - area.x, row * TILE - area.y, grid.cell(col, row));
            let (_, color) = match cell {
                Some(Cell::Wall) => SOLID,
                Some(Cell::Lava | Cell::Spikes(_)) => DEADLY,
                Some(Cell::Ledge) => {
                    canvas.draw(Draw::rect(Rect::new(x, y, TILE, 1), FLOOR.1));
                    continue;
                }
                _ => continue,
            };
            canvas.draw(Draw::rect(Rect::new(x, y, TILE, TILE), color).opacity(22));
            for (dx, dy, edge) in [
                (0, -1, Rect::new(x, y, TILE, 1)),
                (0, 1, Rect::new(x, y + TILE - 1, TILE, 1)),
                (-1, 0, Rect::new(x, y, 1, TILE)),
                (1, 0, Rect::new(x + TILE - 1, y, 1, TILE)),
            ] {
                if grid.cell(col + dx, row + dy).is_some_and(|beside| Some(beside) != cell) {
                    canvas.draw(Draw::rect(edge, color));
                }
            }
        }
    }
}

pub fn show(world: &World, panels: &mut PanelLayout) {
    let hero = world.hero();
    let legend_lines = MEANINGS.len().div_ceil(2) as i32;
    panels.open("Boxes", &format!("tick {}", world.tick()), (5 + legend_lines) * LINE + 4);
    let facing = if hero.facing_left { "←" } else { "→" };
    panels.fact("Hero", &format!("{:?} {facing}", hero.state));
    panels.fact("Place, in tiles", &format!("{:.2}, {:.2}", hero.body.x, hero.body.y));
    panels.fact("Tiles a second", &format!("{:.1}, {:.1}", hero.velocity.x, hero.velocity.y));
    panels.fact("On the ground", if hero.is_grounded() { "yes" } else { "no" });
    let can_dash = !world.level().rule_set().is_classic() && world.moves().contains(Moves::DASH);
    let dash = match (can_dash, hero.has_dash()) {
        (false, _) => "none",
        (true, true) => "ready",
        (true, false) => "spent",
    };
    panels.fact(
        "Dash",
        &format!("{dash}{}", if hero.has_feather() { ", and a feather" } else { "" }),
    );
    panels.take(4);
    for (cell, meaning) in panels.cells(MEANINGS.len()).zip(MEANINGS) {
        panels.legend(cell, meaning, "", true);
    }
}
