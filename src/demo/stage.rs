//! Draws a moment of a timeline: the layers of its scene from the back, and during a wipe those of
//! the scene before.

use super::curve::Clock;
use super::figures::{self, Shapes};
use super::stock::{Made, Stock};
use super::timeline::{Layer, Pose, Scene, Setting, Source, Timeline};
use super::wipe::Masks;
use super::{SLACK, Viewing, picture};
use crate::lab::Lab;
use crate::lab::kit::{Blend, Canvas, Color, Draw, HEIGHT, Surface, WIDTH};

pub struct Stage {
    pub stock: Stock,
    shapes: Shapes,
    masks: Masks,
    /// Where a scene is put together, and where one layer is made ready for that.
    scene: Surface,
    scratch: Surface,
    /// Where a bloom is blurred.
    lights: Surface,
}

impl Stage {
    pub fn new(timeline: &Timeline) -> Self {
        let [scene, scratch] = [(); 2].map(|()| Surface::new(WIDTH, HEIGHT));
        let lights = Surface::new(WIDTH / picture::BLOOM_SHRINK, HEIGHT / picture::BLOOM_SHRINK);
        let (shapes, masks) = (Shapes::new(), Masks::new());
        Self { stock: Stock::new(&timeline.sources), shapes, masks, scene, scratch, lights }
    }

    pub fn draw(
        &mut self,
        timeline: &Timeline,
        seconds: f64,
        viewing: Viewing,
        canvas: &mut Canvas,
    ) {
        let (number, beat) = (timeline.scene_at(seconds), seconds / timeline.beat_seconds);
        let scene = &timeline.scenes[number];
        let wipe = scene.wipe.map(|(wipe, beats)| (wipe, (beat - scene.beats.start) / beats));
        let wipe = wipe.filter(|&(_, share)| share < 1.0);
        canvas.clear(Color::BLACK);
        if wipe.is_some() && number > 0 {
            self.compose(timeline, &timeline.scenes[number - 1], beat, viewing);
            canvas.draw(Draw::image(&self.scene));
        }
        self.compose(timeline, scene, beat, viewing);
        match wipe {
            Some((wipe, share)) => self.masks.cover(wipe, share as f32, &mut self.scene, canvas),
            None => canvas.draw(Draw::image(&self.scene).blend(Blend::Copy)),
        }
    }

    fn compose(&mut self, timeline: &Timeline, scene: &Scene, beat: f64, viewing: Viewing) {
        self.scene.canvas().clear(Color::BLACK);
        let (beat, beat_seconds) = (beat - scene.beats.start, timeline.beat_seconds);
        let shows =
            |it: &&Layer| (it.from..it.to.unwrap_or(f64::MAX)).contains(&(beat + 10.0 * SLACK));
        for layer in scene.layers.iter().filter(shows) {
            let clock = Clock {
                beat: beat - layer.from,
                beats: layer.to.unwrap_or(scene.beats.end - scene.beats.start) - layer.from,
                start: (scene.beats.start + layer.from) * beat_seconds,
                beat_seconds,
                copy: 0,
                hits: &timeline.music.hits,
                accents: viewing.options.flashes.into(),
            };
            self.draw_layer(
                &timeline.sources,
                Pose { layer, clock, shake: viewing.options.shake },
                viewing,
            );
        }
    }

    fn draw_layer(&mut self, sources: &[Source], pose: Pose, viewing: Viewing) {
        let Self { stock, shapes, scene, scratch, lights, .. } = self;
        let (layer, seconds) = (pose.layer, pose.seconds());
        let copy = |copy: u32| {
            let beat = pose.clock.beat - f64::from(copy) * layer.lag;
            Pose { clock: Clock { beat, copy, ..pose.clock }, ..pose }
        };
        let copies =
            (0..layer.copies).rev().map(copy).filter(|it| it.get(Setting::Opacity) > 0.002);
        if copies.clone().next().is_none() {
            return;
        }
        let source = &sources[layer.source];
        match (source, stock.get(sources, layer.source, viewing)) {
            (Source::Again, _) => scratch.canvas().draw(Draw::image(scene).blend(Blend::Copy)),
            (Source::Bloom, _) => return picture::bloom(pose, scene, lights),
            (_, Made::Effect(lab)) => draw_effect(lab, pose, &mut scratch.canvas()),
            (_, Made::Shader(it)) => it.draw(pose, scene, viewing.host, &mut scratch.canvas()),
            (_, Made::Level(footage)) => footage.draw(seconds, viewing, &mut scratch.canvas()),
            (_, Made::Vista(panorama)) => {
                let camera = [Setting::Pan, Setting::Rise].map(|it| pose.whole(it));
                panorama.draw(camera, seconds, &mut scratch.canvas());
            }
            (_, made) => {
                let figure = figures::Figure { source, made, art: viewing.art, shapes };
                return copies.for_each(|pose| figure.draw(pose, scratch, &mut scene.canvas()));
            }
        }
        picture::recolor(pose, scratch);
        copies.for_each(|pose| picture::place(pose, scratch, &mut scene.canvas()));
    }
}

fn draw_effect(lab: &mut Lab, pose: Pose, canvas: &mut Canvas) {
    // Layers share an effect, so each sets every knob.
    lab.set_each_knob(|at| {
        pose.layer.knobs.iter().find(|it| it.0 == at).map(|it| it.1.at(pose.clock))
    });
    lab.seek(pose.seconds());
    lab.draw_effect(canvas);
}
