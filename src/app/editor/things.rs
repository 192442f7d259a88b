//! All that a grid can hold: what each glyph is called, and one line on what it does.

use crate::raster::Color;
use crate::sim::blueprint::{self, AIR, signs};
use crate::sim::{Edition, RuleSet};

pub struct Thing {
    pub glyph: char,
    pub name: &'static str,
    pub line: &'static str,
}

/// Things that stand in one row of the palette, and have one colour on the plan.
pub struct Group {
    pub name: &'static str,
    ink: Color,
    pub things: &'static [Thing],
}

const fn thing(glyph: char, name: &'static str, line: &'static str) -> Thing {
    Thing { glyph, name, line }
}

#[rustfmt::skip]
pub const GROUPS: [Group; 7] = [
    Group { name: "Ground", ink: Color::hex(0xb08a68), things: &[
        thing('#', "Rock", "Solid ground, for floors, walls and roofs."),
        thing('-', "Ledge", "A thin floor that the hero jumps up through."),
        thing('%', "Crumbling block", "Falls half a second after it is stood on, and comes back."),
        thing('B', "Breakable block", "The blade breaks it."),
        thing('[', "Swap block, solid first", "Trades places with the other set at each dash."),
        thing(']', "Swap block, open first", "Turns solid at the first dash, and open at the next."),
        thing('Z', "Sunstone", "Solid until a beam melts it."),
    ] },
    Group { name: "Goals", ink: Color::hex(0xffc247), things: &[
        thing('@', "Hero", "Where the hero starts. It needs an open cell above."),
        thing('E', "Lamp", "Reaching it wins the level."),
        thing('o', "Ember", "To be collected. In a level with no lamp, the last one wins."),
        thing('C', "Checkpoint", "The hero wakes here after a death."),
        thing('k', "Key", "Opens any one door."),
        thing('D', "Door", "Opens for a key. Drag a column of them for a tall one."),
        thing('?', "Sign", "Shows your words when the hero is near."),
        thing('g', "Gem", "A secret, which is not needed to win."),
        thing('d', "Dash relic", "Gives the dash to a hero who starts without it."),
        thing('a', "Blade relic", "Gives the blade to a hero who starts without it."),
    ] },
    Group { name: "Lifts", ink: Color::hex(0x78f0a0), things: &[
        thing('S', "Spring", "Throws the hero 7 cells, from a floor or a wall."),
        thing('*', "Crystal", "Gives back a spent dash, and grows again."),
        thing('f', "Feather", "Gives one jump in the air, and grows again."),
        thing('H', "Platform", "Moves sideways, and turns at rock or a stop."),
        thing('I', "Rising platform", "Moves up and down, and turns at rock or a stop."),
        thing('F', "Ferry", "Waits for the hero, and then moves sideways."),
        thing('L', "Lift", "Waits for the hero, and then moves up."),
        thing('x', "Stop", "Turns a platform round in the open. Players do not see it."),
    ] },
    Group { name: "Dangers", ink: Color::hex(0xf0502c), things: &[
        thing('+', "Lava", "Kills at a touch."),
        thing('^', "Spikes", "They kill, and point away from the rock beside them."),
        thing('=', "Sliding fire", "Slides sideways, and turns at a wall."),
        thing('|', "Bouncing fire", "Bounces up and down."),
        thing('v', "Dripping fire", "Drips, and starts again when it lands."),
        thing('~', "Rising lava", "As wide as the level. It rises from the hero's first move."),
        thing('Y', "Lens", "Shines a deadly beam away from the rock beside it."),
        thing('y', "Pulsing lens", "Its beam is dark, warns, and then burns."),
        thing('/', "Mirror /", "Turns a beam. A strike swings it round."),
        thing('\\', "Mirror \\", "Turns a beam. A strike swings it round."),
    ] },
    Group { name: "Water, wind", ink: Color::hex(0x2f7cc8), things: &[
        thing(';', "Water", "The hero swims, and never drowns."),
        thing('<', "Wind to the left", "Pushes steadily. Beside water it is a current."),
        thing('>', "Wind to the right", "Pushes steadily. Beside water it is a current."),
        thing('A', "Updraught", "Lifts the hero. Holding down sinks through it."),
        thing(',', "Gust to the left", "Is calm, warns, and then blows hard."),
        thing('_', "Gust to the right", "Is calm, warns, and then blows hard."),
        thing('U', "Gust upwards", "Is calm, warns, and then lifts hard."),
    ] },
    Group { name: "Creatures", ink: Color::hex(0xe080ff), things: &[
        thing('w', "Walker", "Patrols its floor, and charges. Two strikes defeat it."),
        thing('b', "Flyer", "Swoops at the hero. One strike defeats it."),
        thing('t', "Turret", "Fires sideways. Only its own shot, struck back, destroys it."),
        thing('p', "Puffball", "Hops along. Its cap throws the hero 5 cells high."),
        thing('r', "Burr", "Rolls at the hero. A strike bowls it through blocks."),
        thing('s', "Shardling, anticlockwise", "Crawls round its rock, and can be bounced on."),
        thing('z', "Shardling, clockwise", "Crawls round its rock, and can be bounced on."),
        thing('h', "Wisp", "Drifts to wherever a dash begins."),
        thing('M', "Monster", "Glides towards the hero. Landing on it removes it."),
    ] },
    Group { name: "Bosses", ink: Color::hex(0xff5fa0), things: &[
        thing('Q', "Mossback", "A boss, who is beaten by landing on his belly."),
        thing('P', "The Prism", "A boss, which is beaten by dashing through its eye."),
        thing('W', "The Warden", "A boss, whom the blade hurts while he reels."),
        thing('R', "The Snuffer", "Chases the hero as far as a beacon."),
        thing('&', "Hearth", "Feeds the hero's ember during the Snuffer's chase."),
        thing('$', "Beacon", "Ends the Snuffer's chase."),
    ] },
];

const COIN: Thing = thing('o', "Coin", "Taking every coin wins the level.");

/// Whether the rules have a thing of the palette.
pub fn is_offered(glyph: char, rules: RuleSet) -> bool {
    let is_stop_as_wall = glyph == 'x' && rules.is_classic();
    !is_stop_as_wall && blueprint::glyphs(rules).any(|it| it == spelt(glyph, rules))
}

/// How a level under these rules spells a glyph of the palette.
pub fn spelt(glyph: char, rules: RuleSet) -> char {
    match (glyph, rules.edition()) {
        ('#', Some(Edition::Second)) => 'x',
        ('+', Some(Edition::Second)) => '!',
        _ => glyph,
    }
}

/// The glyph of the palette for one of a level.
pub fn in_palette(glyph: char, rules: RuleSet) -> char {
    match glyph {
        'x' if rules.edition() == Some(Edition::Second) => '#',
        '!' => '+',
        _ if signs::is_sign(glyph) => signs::UNNUMBERED,
        _ => glyph,
    }
}

pub fn of(glyph: char, rules: RuleSet) -> Option<&'static Thing> {
    let glyph = in_palette(glyph, rules);
    let found = GROUPS.iter().flat_map(|group| group.things).find(|it| it.glyph == glyph);
    if glyph == COIN.glyph && !rules.is_ember() { Some(&COIN) } else { found }
}

/// What the editor shows for a thing that the game hardly draws.
pub fn mark(glyph: char) -> Option<&'static str> {
    Some(match glyph {
        '<' => "←",
        '>' => "→",
        'A' => "↑",
        ',' => "«",
        '_' => "»",
        'U' => "^",
        'x' => "×",
        _ => return None,
    })
}

/// What a glyph becomes in a flip across, which is axis 0, or down.
pub fn mirrored(glyph: char, axis: usize) -> char {
    let pairs: &[[char; 2]] = &[['/', '\\'], ['s', 'z'], ['<', '>'], [',', '_']];
    let pair = pairs[..if axis == 0 { 4 } else { 2 }].iter().find(|it| it.contains(&glyph));
    pair.map_or(glyph, |&[one, other]| if glyph == one { other } else { one })
}

/// The colour of each ASCII character on the plan.
pub fn inks(rules: RuleSet) -> [Color; 128] {
    std::array::from_fn(|code| match in_palette(char::from(code as u8), rules) {
        AIR => Color::hex(0x141a3c),
        '#' => Color::hex(0x566a9c),
        '@' => Color::WHITE,
        '?' => Color::hex(0x8a6444),
        'g' => Color::hex(0xb070ff),
        glyph => {
            let group = GROUPS.iter().find(|it| it.things.iter().any(|it| it.glyph == glyph));
            group.map_or(Color::hex(0x141a3c), |group| group.ink)
        }
    })
}
