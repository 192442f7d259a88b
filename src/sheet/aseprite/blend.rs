//! Aseprite's blend modes, on straight alpha. They round as Aseprite does, so that a frame looks here
//! as it did to its artist.

/// Red, green, blue and alpha.
pub(super) type Pixel = [u8; 4];
/// Red, green and blue, from 0 to 1.
type Shares = [f64; 3];

/// A blend mode. Each function takes what lies under and then what lies over.
#[derive(Clone, Copy)]
pub(super) enum Mode {
    Normal,
    ByChannel(fn(i32, i32) -> i32),
    ByColour(fn(Shares, Shares) -> Shares),
}

impl Mode {
    /// The mode that a file means by `number`. Greys have no hue or saturation to blend.
    pub fn numbered(number: u16, is_grey: bool) -> Option<Self> {
        Some(match number {
            0 => Self::Normal,
            1 => Self::ByChannel(times),
            2 => Self::ByChannel(screen),
            3 => Self::ByChannel(|under, over| hard_light(over, under)),
            4 => Self::ByChannel(i32::min),
            5 => Self::ByChannel(i32::max),
            6 => Self::ByChannel(|under, over| divide(under, 255 - over)),
            7 => Self::ByChannel(|under, over| 255 - divide(255 - under, over)),
            8 => Self::ByChannel(hard_light),
            9 => Self::ByChannel(soft_light),
            10 => Self::ByChannel(|under, over| (under - over).abs()),
            11 => Self::ByChannel(|under, over| under + over - 2 * times(under, over)),
            12..=15 if is_grey => Self::Normal,
            12 => Self::ByColour(|under, over| lit_as(saturated_as(over, under), under)),
            13 => Self::ByColour(|under, over| lit_as(saturated_as(under, over), under)),
            14 => Self::ByColour(|under, over| lit_as(over, under)),
            15 => Self::ByColour(lit_as),
            16 => Self::ByChannel(|under, over| (under + over).min(255)),
            17 => Self::ByChannel(|under, over| (under - over).max(0)),
            18 => Self::ByChannel(divide),
            _ => return None,
        })
    }

    pub fn blend(self, under: Pixel, over: Pixel, opacity: u8) -> Pixel {
        let alpha = times(over[3].into(), opacity.into());
        if alpha == 0 {
            return under;
        }
        let plain = cover(under, over, alpha);
        let [r, g, b] = match self {
            Self::Normal => return plain,
            Self::ByChannel(mix) => {
                [0, 1, 2].map(|at| mix(under[at].into(), over[at].into()) as u8)
            }
            Self::ByColour(mix) => {
                let shares = |pixel: Pixel| [0, 1, 2].map(|at| f64::from(pixel[at]) / 255.0);
                mix(shares(under), shares(over)).map(|share| (share * 255.0) as u8)
            }
        };
        // The mode counts for as much as there is something under it to blend with.
        let (mixed, backing) = (cover(under, [r, g, b, 255], alpha), i32::from(under[3]));
        towards(towards(plain, mixed, backing), mixed, times(backing, alpha))
    }
}

/// The product of two levels out of 255.
pub(super) fn times(a: i32, b: i32) -> i32 {
    let product = a * b + 128;
    ((product >> 8) + product) >> 8
}

fn divide(a: i32, b: i32) -> i32 {
    match a {
        0 => 0,
        _ if a >= b => 255,
        _ => (a * 255 + b / 2) / b,
    }
}

/// The colour of `over` laid on `under` with an `alpha` above 0.
fn cover(under: Pixel, over: Pixel, alpha: i32) -> Pixel {
    let total = alpha + i32::from(under[3]) - times(under[3].into(), alpha);
    let channel = |at: usize| {
        (i32::from(under[at]) + (i32::from(over[at]) - i32::from(under[at])) * alpha / total) as u8
    };
    [channel(0), channel(1), channel(2), total as u8]
}

fn towards(from: Pixel, to: Pixel, level: i32) -> Pixel {
    std::array::from_fn(|at| {
        (i32::from(from[at]) + times(i32::from(to[at]) - i32::from(from[at]), level)) as u8
    })
}

fn screen(under: i32, over: i32) -> i32 {
    under + over - times(under, over)
}

fn hard_light(under: i32, over: i32) -> i32 {
    if over < 128 { times(under, 2 * over) } else { screen(under, 2 * over - 255) }
}

fn soft_light(under: i32, over: i32) -> i32 {
    let [under, over] = [under, over].map(|level| f64::from(level) / 255.0);
    let lighter =
        if under <= 0.25 { ((16.0 * under - 12.0) * under + 4.0) * under } else { under.sqrt() };
    let reach = if over <= 0.5 { under * (1.0 - under) } else { lighter - under };
    ((under + (2.0 * over - 1.0) * reach) * 255.0).round() as i32
}

fn light([r, g, b]: Shares) -> f64 {
    0.3 * r + 0.59 * g + 0.11 * b
}

fn least_and_most([r, g, b]: Shares) -> (f64, f64) {
    (r.min(g).min(b), r.max(g).max(b))
}

/// `colour` with the luminosity of `model`.
fn lit_as(colour: Shares, model: Shares) -> Shares {
    let change = light(model) - light(colour);
    let colour = colour.map(|share| share + change);
    let (grey, (least, most)) = (light(colour), least_and_most(colour));
    let floor = if least < 0.0 { grey / (grey - least) } else { 1.0 };
    let ceiling = if most > 1.0 { (1.0 - grey) / (most - grey) } else { 1.0 };
    colour.map(|share| grey + (share - grey) * floor * ceiling)
}

/// `colour` with the saturation of `model`.
fn saturated_as(mut colour: Shares, model: Shares) -> Shares {
    let (least, most) = least_and_most(model);
    // Where two channels are equal, Aseprite may rank one twice and leave another unchanged.
    // That shows in the picture, so the channels are ranked here by the same comparisons.
    let lower = |a: usize, b: usize| if colour[a] < colour[b] { a } else { b };
    let higher = |a: usize, b: usize| if colour[a] > colour[b] { a } else { b };
    let (low, high) = (lower(0, lower(1, 2)), higher(0, higher(1, 2)));
    let middle = match (colour[0] > colour[1], colour[1] > colour[2]) {
        (true, false) if colour[0] > colour[2] => 2,
        (true, false) => 0,
        (false, true) => higher(2, 0),
        _ => 1,
    };
    if colour[high] > colour[low] {
        colour[middle] =
            (colour[middle] - colour[low]) * (most - least) / (colour[high] - colour[low]);
        colour[high] = most - least;
    } else {
        (colour[middle], colour[high]) = (0.0, 0.0);
    }
    colour[low] = 0.0;
    colour
}
