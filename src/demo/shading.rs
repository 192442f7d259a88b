//! A shader as a layer. Unlike the lab, which lets a slow frame run on while the last is shown, a
//! demo must stay on the beat: each frame is finished at once, in pixels as large as that takes.

use std::path::Path;
use std::time::Duration;

use super::timeline::{Pose, Setting};
use crate::files::Problem;
use crate::host::Host;
use crate::lab::kit::{Blend, Canvas, Draw, HEIGHT, Rect, Surface, WIDTH};
use crate::lab::size_at;
use crate::raster::SimdLevel;
use crate::shader::{self, CHANNELS, FRAME_RATE, Inputs, KnobMark, Language, Progress, Renderer};
use crate::shader::{Source, Texture};

/// What a shader may take of the 16.7 ms between two frames, in seconds. Other layers need the rest.
const BUDGET: f64 = 0.010;
/// A frame that takes longer is given up, and the last one stays.
const PATIENCE: Duration = Duration::from_millis(60);
/// The side of the largest pixel, in pixels of the frame.
const COARSEST: usize = 8;

pub struct Shading {
    renderer: Renderer,
    knobs: Vec<KnobMark>,
    /// The channels that hold all that lies beneath the layer.
    sees_beneath: [bool; CHANNELS],
    /// What a frame at full size has lately taken, in seconds.
    cost: f64,
    /// The finest grain that keeps the pace.
    grain: usize,
    /// The last finished frame in its top left, and the grain of that.
    picture: (Surface, usize),
    pub is_endless: bool,
}

/// Compiles a shader and tries it, and gives the names of its knobs.
pub fn check(path: &Path, text: &str) -> Result<Vec<String>, Problem> {
    let mut shading = compile(path, text)?;
    shading.renderer.begin(Inputs { size: [16, 9], ..shading.inputs(0.0) });
    if shading.renderer.work(None, &|| true) == Progress::Endless {
        return Err(Problem::new(shader::ENDLESS));
    }
    Ok(shading.knobs.iter().map(|knob| knob.name.to_lowercase()).collect())
}

fn compile(path: &Path, text: &str) -> Result<Shading, Problem> {
    let shader = shader::compile(text, Language::of(path))?;
    let mut textures = <[_; CHANNELS]>::default();
    for (texture, channel) in textures.iter_mut().zip(&shader.channels) {
        *texture = Some(match channel.source {
            Source::Noise => Texture::noise(),
            Source::Previous | Source::Picture(_) => {
                let cause = "in a timeline, a channel can hold only `noise` or `game`";
                return Err(Problem::on_line(channel.line, cause));
            }
            _ => Texture::default(),
        });
    }
    Ok(Shading {
        renderer: Renderer::new(shader.program, textures, SimdLevel::best()),
        knobs: shader.knobs,
        sees_beneath: shader.channels.map(|channel| channel.source == Source::Game),
        cost: 0.0,
        grain: 1,
        picture: (Surface::new(WIDTH, HEIGHT), 1),
        is_endless: false,
    })
}

impl Shading {
    /// With a host, it draws a few frames to learn what they cost.
    pub fn new(path: &Path, text: &str, host: Option<&Host>) -> Option<Self> {
        let mut shading = compile(path, text).ok()?;
        for _ in 0..if host.is_some() { 3 } else { 0 } {
            shading.render(shading.inputs(0.0), shading.grain, host, 1.0);
        }
        Some(shading)
    }

    fn inputs(&self, seconds: f32) -> Inputs {
        let frame = (seconds * FRAME_RATE).round() as i32;
        let mut inputs =
            Inputs { time: seconds, time_delta: 1.0 / FRAME_RATE, frame, ..Inputs::default() };
        inputs.knobs.iter_mut().zip(&self.knobs).for_each(|(value, knob)| *value = knob.default);
        inputs
    }

    pub fn draw(
        &mut self,
        pose: Pose,
        beneath: &Surface,
        host: Option<&Host>,
        canvas: &mut Canvas,
    ) {
        let mut inputs = self.inputs(pose.seconds() as f32);
        for (at, curve) in &pose.layer.knobs {
            let KnobMark { range: [least, most], step, .. } = self.knobs[*at];
            let value = curve.at(pose.clock);
            inputs.knobs[*at] = if step >= 1.0 { value.round() } else { value }.clamp(least, most);
        }
        let channels = self.renderer.channels.iter_mut().zip(self.sees_beneath);
        for texture in channels.filter(|it| it.1).flat_map(|it| it.0) {
            texture.fill(WIDTH as usize, beneath.as_bytes());
        }
        let asked = (pose.get(Setting::Grain) as usize).clamp(1, COARSEST);
        self.render(inputs, asked.max(self.grain), host, 0.1);
        let (picture, grain) = &self.picture;
        let [w, h] = size_at(*grain).map(|side| side as i32);
        let enlarged = Draw::part(picture, Rect::new(0, 0, w, h)).scale(*grain as f32);
        // Doubled pixels pass for pixel art, but larger ones are only blocks.
        canvas.draw(if *grain > 2 { enlarged.smooth() } else { enlarged }.blend(Blend::Copy));
    }

    /// `weight` is the share that this frame's time has in the cost.
    fn render(&mut self, inputs: Inputs, grain: usize, host: Option<&Host>, weight: f64) {
        let now = || host.map_or(Duration::ZERO, |host| host.clock.now());
        let (start, size) = (now(), size_at(grain));
        self.renderer.begin(Inputs { size, ..inputs });
        let progress = self.renderer.work(host.map(|it| &*it.jobs), &|| now() < start + PATIENCE);
        let spent = (now() - start).as_secs_f64() / self.renderer.share_done().max(0.01);
        self.cost += (spent * (grain * grain) as f64 - self.cost) * weight;
        let fits = |&grain: &usize| {
            // Without a margin it would flicker between two.
            let margin = if grain < self.grain { 1.5 } else { 1.0 };
            self.cost * margin < BUDGET * (grain * grain) as f64
        };
        self.grain = (1..COARSEST).find(fits).unwrap_or(COARSEST);
        self.is_endless |= progress == Progress::Endless;
        if progress == Progress::Finished {
            self.renderer.copy_into(&mut self.picture.0);
            self.picture.1 = grain;
        }
    }
}
