//! Carries out an order.

use super::brush::{Brush, BrushBar};
use super::camera::VIEW;
use super::hand::NO_ROOM;
use super::keys::Device;
use super::order::{Order, Subject, TOOLS, Tool, Topic};
use super::panels::Panel;
use super::panels::form::Form;
use super::panels::palette::Palette;
use super::state::State;
use super::{cells, forms, saving, selection, trial};
use crate::app::command::Command;
use crate::app::context::Context;
use crate::cycle::around;
use crate::raster::Rect;
use crate::sim::Edition;
use crate::sim::blueprint::{Entry, HERO, MAX_HEADERS, Point, fixtures, signs};
use crate::sound::Effect;

/// Gives what the stack of screens must do about it.
pub fn obey(order: Order, state: &mut State, cx: &mut Context) -> Option<Command> {
    let (origin, rules) =
        (state.history.origin(), state.level().header("rules").map(str::to_owned));
    let keeps_drag = matches!(order, Order::Zoom(_) | Order::Toggle(_) | Order::Flip(_));
    if state.hand.drag.is_some() && !keeps_drag {
        state.hand.cancel(&mut state.history);
        if matches!(order, Order::Back | Order::Undo) {
            return None;
        }
    }
    if !stays_in_panel(&order) {
        state.panels.clear();
    }
    if matches!(order, Order::Palette | Order::Show(_) | Order::Ask(_)) {
        state.news = None;
    }
    let is_about_a_file = matches!(
        order,
        Order::Leave(_)
            | Order::LeaveUnsaved(_)
            | Order::Save(_)
            | Order::Overwrite(_)
            | Order::Answer(..)
    );
    let is_sizing = |state: &State| {
        state.panels.iter().any(|it| matches!(it, Panel::Form(form) if form.topic == Topic::Size))
    };
    let was_sizing = is_sizing(state);
    let outcome = carry_out(order, state, cx);
    // The level takes back the room that it gave to the form.
    if was_sizing && !is_sizing(state) {
        state.camera.fill_view(cells::whole(&state.history.now));
    }
    if !is_about_a_file {
        follow_level(origin, rules.as_deref(), state);
    }
    fill_forms(state, cx);
    outcome.unwrap_or_else(|complaint| {
        state.complain(complaint);
        cx.feedback.play(Effect::Error);
        None
    })
}

/// Whether the open panels stay open.
fn stays_in_panel(order: &Order) -> bool {
    use Order::*;
    matches!(
        order,
        Undo | Redo
            | Resize(_)
            | SetHeaders(_)
            | SetHeadersAndClose(_)
            | SetRules(_)
            | Answer(..)
            | Zoom(_)
            | Toggle(_)
            | Show(_)
            | Ask(_)
            | Back
            | Refuse(_)
    )
}

/// Brings the words of the open forms up to date.
pub fn fill_forms(state: &mut State, cx: &Context) {
    let mut panels = std::mem::take(&mut state.panels);
    for panel in &mut panels {
        if let Panel::Form(form) = panel {
            form.fill(forms::contents(&form.topic, state, cx));
        }
    }
    state.panels = panels;
}

/// Brings the edge that the chosen row of a form moves into sight, clear of the form.
pub fn show_chosen_edge(state: &mut State) {
    if let Some(Panel::Form(form)) = state.panels.last()
        && let Some(edge) = form.chosen().and_then(|row| row.edge)
    {
        let room = Rect { w: form.area().x, ..VIEW };
        state.camera.show_edge(cells::whole(&state.history.now), edge, room);
    }
}

/// Keeps the level still on screen through a resize, and the brushes true to its rules.
fn follow_level(origin: Point, rules: Option<&str>, state: &mut State) {
    let [dx, dy] = [0, 1].map(|axis| origin[axis] - state.history.origin()[axis]);
    let (level, hand) = (cells::whole(&state.history.now), &mut state.hand);
    state.camera.pan([dx, dy].map(|cells| cells * state.camera.side));
    state.camera.keep_on(level);
    hand.cursor =
        [(hand.cursor[0] + dx).clamp(-1, level.w), (hand.cursor[1] + dy).clamp(-1, level.h)];
    hand.selection =
        hand.selection.map(|it| it.moved(dx, dy).intersect(level)).filter(|it| !it.is_empty());
    if [dx, dy] != [0; 2] {
        state.trail = Default::default();
    }
    if state.history.now.header("rules") != rules {
        hand.rules = state.history.now.rule_set();
        hand.bar = BrushBar::new(hand.rules);
    }
}

fn carry_out(order: Order, state: &mut State, cx: &mut Context) -> Result<Option<Command>, String> {
    let (cursor, hand) = (state.hand.cursor, &mut state.hand);
    match order {
        Order::Use(tool) => use_tool(tool, state),
        Order::NextTool(by) => use_tool(TOOLS[around(hand.tool as usize, by, TOOLS.len())], state),
        Order::Take(brush) => take(brush, state),
        Order::Slot(slot) => {
            take(hand.bar.brushes.get(slot).ok_or("That slot is empty.")?.clone(), state)
        }
        Order::NextSlot(by) => {
            let slot = around(hand.bar.chosen, by, hand.bar.brushes.len());
            take(hand.bar.brushes[slot].clone(), state);
        }
        Order::Pick => {
            let brush = Brush::at(cursor, &state.history.now, hand.rules);
            take(brush.ok_or("There is nothing here to pick.")?, state);
        }
        Order::Inspect => return carry_out(inspection(state), state, cx),
        Order::Palette => {
            state.panels.push(Panel::Palette(Palette::new(hand.rules, &cx.art, hand.bar.brush())))
        }

        Order::Undo | Order::Redo => undo(order == Order::Undo, state)?,
        Order::Copy | Order::Cut => selection::copy(order == Order::Cut, state, cx)?,
        Order::Paste => selection::paste(state)?,
        Order::Delete => selection::delete(state)?,
        Order::SelectAll => {
            (hand.tool, hand.selection) = (Tool::Select, Some(cells::whole(&state.history.now)))
        }
        Order::Flip(axis) => selection::flip(axis, state)?,
        Order::Resize(area) => {
            state.history.now = cells::resized(state.level(), area);
            state.history.commit_as_is([cursor[0] - area.x, cursor[1] - area.y], [area.x, area.y]);
            state.say(format!("The level is {} × {} cells.", area.w, area.h));
        }
        Order::SetHeaders(headers) => set_headers(headers, state)?,
        Order::SetHeadersAndClose(headers) => {
            state.panels.pop();
            set_headers(headers, state)?;
        }
        Order::SetRules(name) => set_rules(name, state),
        Order::Answer(subject, text) => return answer(subject, &text, state, cx),

        Order::Zoom(by) => zoom(by, state),
        Order::Toggle(aid) => state.aids[aid as usize] ^= true,
        Order::GoTo(cell) => {
            state.camera.centre_on(cell);
            hand.cursor = cell;
        }
        Order::FindHero => {
            let hero = state.level().find(HERO).next().ok_or("The level has no hero.")?;
            return carry_out(Order::GoTo(hero), state, cx);
        }

        Order::Show(topic) => state.panels.push(Panel::Form(Form::new(topic))),
        Order::Ask(subject) => {
            let field = forms::typed::field(subject, state.level(), state.device != Device::Keys);
            state.panels.push(Panel::Text(field));
        }
        Order::Back if state.panels.pop().is_some() || hand.selection.take().is_some() => {}
        Order::Back => return carry_out(Order::Show(Topic::Menu), state, cx),
        Order::Refuse(why) => return Err(why.to_owned()),

        Order::PlayHere | Order::PlayFromStart => {
            return trial::play(order == Order::PlayHere, state).map(Some);
        }
        Order::Share => trial::share(state, cx)?,
        Order::Save(exit) => return saving::save(exit, false, state, cx),
        Order::Overwrite(exit) => return saving::save(exit, true, state, cx),
        Order::Leave(exit) => return saving::leave(exit, true, state, cx),
        Order::LeaveUnsaved(exit) => return saving::leave(exit, false, state, cx),
        #[cfg(web_shell)]
        Order::Download => saving::download(state, cx)?,
        #[cfg(web_shell)]
        Order::PickFile => cx.wants_a_file = true,
        Order::DeleteDraft(path) => _ = cx.saves.host().storage.remove(&path),
    }
    Ok(None)
}

fn zoom(by: isize, state: &mut State) {
    let (camera, cursor) = (&mut state.camera, state.hand.cursor);
    let has_mouse = state.device == Device::Mouse;
    let pointer = state.pointer.filter(|&[x, y]| has_mouse && VIEW.contains(x, y));
    camera.zoom(by, if has_mouse { pointer } else { Some(camera.middle_of(cursor)) });
    if by < 0 {
        camera.fill_view(cells::whole(&state.history.now));
    }
    if let Some(pointer) = pointer {
        state.hand.move_to(camera.cell_at(pointer), &mut state.history);
    }
}

fn use_tool(tool: Tool, state: &mut State) {
    state.hand.tool = tool;
    state.hand.selection.take_if(|_| tool != Tool::Select);
    state.news = None;
}

fn take(brush: Brush, state: &mut State) {
    // Whoever has just boxed in rock does not want a box full of keys.
    let is_ground = matches!(brush, Brush::Glyph(glyph) if ".#-%B[]Z+^;<>A,_UD".contains(glyph));
    if !is_ground || matches!(state.hand.tool, Tool::Pick | Tool::Select) {
        use_tool(Tool::Brush, state);
    }
    let (name, line) = brush.describe(state.hand.rules);
    state.say(format!("{name}. {line}"));
    state.hand.bar.take(brush);
}

/// What there is to ask about the cell under the cursor.
fn inspection(state: &State) -> Order {
    let (cell, level) = (state.hand.cursor, state.level());
    match fixtures::at(&level.headers, cell) {
        _ if signs::words(level, cell).is_some() => Order::Ask(Subject::Sign(cell)),
        Some(it) if level.headers[it.header].key == "words" => {
            Order::Ask(Subject::Words(it.header))
        }
        Some(_) => Order::Show(Topic::Fixture(cell)),
        None => Order::Palette,
    }
}

fn undo(is_undo: bool, state: &mut State) -> Result<(), String> {
    // Their orders count the headers, which may now be others.
    state.panels.retain(|it| matches!(it, Panel::Form(form) if !matches!(form.topic, Topic::Fixture(_) | Topic::Talk(_))));
    let origin = state.history.origin();
    let place = match is_undo {
        true => state.history.undo().ok_or("There is nothing to undo.")?,
        false => state.history.redo().ok_or("There is nothing to redo.")?,
    };
    if origin == state.history.origin() && !cells::holds(state.camera.cells_in_view(), place) {
        state.camera.centre_on(place);
        state.hand.cursor = place;
    }
    state.say(if is_undo { "Undone." } else { "Redone." });
    Ok(())
}

fn set_headers(headers: Vec<Entry>, state: &mut State) -> Result<(), String> {
    if headers.len() > MAX_HEADERS {
        return Err(NO_ROOM.to_owned());
    }
    state.history.now.headers = headers;
    state.history.commit_as_is(state.hand.cursor, [0; 2]);
    Ok(())
}

fn set_rules(name: &str, state: &mut State) {
    let level = &mut state.history.now;
    // Only the book's second edition spells rock so.
    if state.hand.rules.edition() == Some(Edition::Second) {
        let walls: Vec<_> = level.find('x').collect();
        cells::paint(level, walls.into_iter(), '#');
    }
    level.set_header("rules", name);
    state.history.commit_as_is(state.hand.cursor, [0; 2]);
}

fn answer(
    subject: Subject,
    text: &str,
    state: &mut State,
    cx: &mut Context,
) -> Result<Option<Command>, String> {
    let order = forms::typed::answer(&subject, text, state.level())?;
    state.panels.pop();
    if matches!(subject, Subject::Talk(_)) && text.is_empty() {
        state.panels.pop();
    }
    obey(order, state, cx);
    match subject {
        Subject::FileName(exit) => saving::save_as(text, exit, state, cx),
        _ => Ok(None),
    }
}
