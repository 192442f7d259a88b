//! What particles are made of: how each kind looks, moves and fades.

/// A particle's shape.
pub enum Form {
    /// A square that wears away. Its size is its side.
    Chip,
    /// A disc that shrinks. Its size is its radius.
    Puff,
    /// A line along its path. Its size is in ticks of travel.
    Streak,
    /// A cross that shrinks. Its size is an arm's length.
    Star,
    /// A circle that spreads and fades. Its size is its last radius.
    Ring,
}

pub struct ParticleStyle {
    pub form: Form,
    /// The colours that it passes through.
    pub ramp: &'static [u32],
    pub opacity: u8,
    pub size: f32,
    pub ticks: u8,
    /// In pixels a tick, each tick.
    pub gravity: f32,
    /// The share of its speed that it loses each tick.
    pub drag: f32,
    /// Whether rock stops it.
    pub bounces: bool,
}

pub const HOT: &[u32] = &[0xfff3b0, 0xffc247, 0xfb8231, 0xe2452b, 0xa81f2e];
const GOLD: &[u32] = &[0xffffff, 0xfff3b0, 0xffc247, 0xe08a2c];
const ICE: &[u32] = &[0xffffff, 0xb8f4ff, 0x58c8f8, 0x3a78d8];
const VIOLET: &[u32] = &[0xffffff, 0xf4c0ff, 0xd078f8, 0x8848c8];
const MINT: &[u32] = &[0xffffff, 0xc8f8d0, 0x78d898, 0x40a078];
const PALE: &[u32] = &[0xffffff, 0xe6f0ff, 0xa8b8dc];

const fn floating(form: Form, ramp: &'static [u32], size: f32, ticks: u8) -> ParticleStyle {
    ParticleStyle { form, ramp, opacity: 255, size, ticks, gravity: 0.0, drag: 0.1, bounces: false }
}

const fn falling(ramp: &'static [u32], size: f32, ticks: u8) -> ParticleStyle {
    ParticleStyle {
        gravity: 0.15,
        drag: 0.01,
        bounces: true,
        ..floating(Form::Chip, ramp, size, ticks)
    }
}

pub const DUST: ParticleStyle = ParticleStyle {
    opacity: 190,
    gravity: -0.015,
    bounces: true,
    ..floating(Form::Puff, &[0xd4dcf0, 0xa8b4d4, 0x7c88b0], 2.0, 18)
};
pub const SMOKE: ParticleStyle = ParticleStyle {
    opacity: 200,
    gravity: -0.04,
    ..floating(Form::Puff, &[0xffc247, 0xb0584c, 0x645068, 0x463c58], 3.6, 28)
};
pub const RUBBLE: ParticleStyle = falling(&[0xb4a8b4, 0x8c8098, 0x645c7c], 3.0, 44);
pub const GRIT: ParticleStyle = falling(&[0xb4a8b4, 0x8c8098], 1.0, 24);
pub const LAVA_DROP: ParticleStyle = falling(HOT, 2.4, 30);
pub const SHARD: ParticleStyle = ParticleStyle { gravity: 0.08, ..falling(ICE, 2.0, 26) };
pub const GLASS: ParticleStyle = ParticleStyle { gravity: 0.1, ..falling(ICE, 3.4, 80) };
pub const DOWN: ParticleStyle =
    ParticleStyle { gravity: 0.03, ..floating(Form::Chip, MINT, 2.0, 36) };
pub const CONFETTI: ParticleStyle = ParticleStyle { ramp: GOLD, ..DOWN };

pub const SPARK: ParticleStyle =
    ParticleStyle { gravity: 0.06, ..floating(Form::Streak, HOT, 2.0, 16) };
pub const COLD_SPARK: ParticleStyle = floating(Form::Streak, ICE, 2.2, 14);
/// Gone before the first afterimage could be blurred by it.
pub const DASH_SPARK: ParticleStyle = ParticleStyle { ticks: 7, ..COLD_SPARK };
pub const GOLD_STREAK: ParticleStyle = floating(Form::Streak, GOLD, 4.0, 16);
pub const VIOLET_STREAK: ParticleStyle = ParticleStyle { ramp: VIOLET, ..GOLD_STREAK };
pub const MINT_STREAK: ParticleStyle = ParticleStyle { ramp: MINT, ..COLD_SPARK };
pub const LAMP_SPARK: ParticleStyle = ParticleStyle {
    gravity: 0.11,
    drag: 0.025,
    bounces: true,
    ..floating(Form::Streak, GOLD, 2.0, 40)
};
pub const LAMP_MOTE: ParticleStyle =
    ParticleStyle { gravity: -0.03, drag: 0.06, ..floating(Form::Star, GOLD, 1.6, 34) };
pub const CINDER: ParticleStyle =
    ParticleStyle { gravity: -0.09, ..floating(Form::Chip, GOLD, 2.0, 28) };
pub const GOLD_STAR: ParticleStyle = floating(Form::Star, GOLD, 2.0, 22);
pub const ICE_STAR: ParticleStyle =
    ParticleStyle { gravity: -0.03, ..floating(Form::Star, ICE, 2.0, 28) };
pub const VIOLET_STAR: ParticleStyle = floating(Form::Star, VIOLET, 2.6, 36);
pub const GLINT: ParticleStyle = floating(Form::Star, PALE, 9.0, 8);

/// What the hero bursts into, and what it is gathered from.
pub const SOUL: ParticleStyle = ParticleStyle { drag: 0.085, ..floating(Form::Puff, ICE, 3.6, 26) };
pub const WISP: ParticleStyle = ParticleStyle {
    drag: 0.0,
    ..floating(Form::Streak, &[0x3a78d8, 0x58c8f8, 0xb8f4ff, 0xffffff], 2.0, 14)
};
pub const VIOLET_WISP: ParticleStyle = ParticleStyle { ramp: VIOLET, ..WISP };
pub const THREAD: ParticleStyle =
    ParticleStyle { gravity: 0.06, ..falling(&[0xff9480, 0xf04a4a, 0xa82245], 2.0, 26) };

pub const FEATHER_RING: ParticleStyle = floating(Form::Ring, MINT, 0.0, 14);
pub const GOLD_RING: ParticleStyle = floating(Form::Ring, GOLD, 0.0, 14);
pub const ICE_RING: ParticleStyle = floating(Form::Ring, ICE, 0.0, 16);
pub const HOT_RING: ParticleStyle = floating(Form::Ring, HOT, 0.0, 18);
pub const PALE_RING: ParticleStyle = floating(Form::Ring, PALE, 0.0, 10);
