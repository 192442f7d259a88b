//! The blitter against itself: each SIMD level, ten times the sprites, making a sprite, shaders and lists.
//!
//! `cargo bench --bench blit -- levels masked 640x360 avx2` runs one case.

mod support;

use std::hint::black_box;
use std::time::{Duration, Instant};

use emberdeep_raster::{Blend, Canvas, Color, Draw, IndexedImage, SimdLevel, Sprite, Vertex};
use support::filter::Filter;
use support::ours::{Assets, RunList, memcpy};
use support::pictures::blob;
use support::scene::{Kind, SIZES, SPRITES, Scene, Size};
use support::table::{Table, figure};
use support::timing::{Clock, Painter, race, thread_time};

/// The ways to run a list. Each is timed with the work of filling the list.
const LIST_RUNNERS: &[(&str, RunList)] = &[
    ("list", |list, canvas| list.run(canvas)),
    ("bands", |list, canvas| list.run_in_bands(canvas)),
    #[cfg(feature = "rayon")]
    ("threads", |list, canvas| list.run_parallel(canvas)),
];

fn main() {
    let mut contenders: Vec<_> = SimdLevel::available().map(SimdLevel::name).collect();
    contenders.push("memcpy");
    let filter = Filter::from_args(&[
        &["levels", "growth", "lists", "bound", "making", "shaders"],
        &contenders,
    ]);
    // The other tables use the best level that was named.
    let level = SimdLevel::available().filter(|level| filter.keeps(level.name())).last();
    let level = level.unwrap_or_else(SimdLevel::best);

    if filter.keeps("levels") {
        filter.sizes().for_each(|size| compare_levels(&filter, size));
    }
    if filter.keeps("growth") {
        filter.sizes().for_each(|size| compare_counts(&filter, size, level));
    }
    if filter.keeps("bound") {
        filter.sizes().for_each(|size| compare_with_touching(size, level));
    }
    if filter.keeps("making") {
        compare_making();
    }
    if filter.keeps("shaders") {
        compare_shaders(level);
    }
    let [_, large] = SIZES;
    if filter.keeps("lists") && filter.keeps(&large.name()) {
        compare_lists(&filter, large, level);
        compare_lists(&filter, Size { width: 3840, height: 2160 }, level);
    }
}

fn compare_levels(filter: &Filter, size: Size) {
    let levels: Vec<_> =
        SimdLevel::available().filter(|level| filter.keeps(level.name())).collect();
    let mut names: Vec<_> = levels.iter().map(|level| level.name()).collect();
    names.extend(filter.keeps("memcpy").then_some("memcpy"));
    // The columns to divide: the slowest level by each other one, and each of those by memcpy.
    let mut ratios: Vec<_> = (1..levels.len()).map(|level| (0, level)).collect();
    if filter.keeps("memcpy") {
        let vectors = (0..levels.len()).filter(|&level| names[level] != "scalar");
        ratios.extend(vectors.map(|level| (level, levels.len())));
    }
    let ratio_names =
        ratios.iter().map(|&(over, under)| format!("{}/{}", names[over], names[under]));
    let columns = names.iter().map(|&name| name.to_owned()).chain(ratio_names);
    let table = Table::start(&format!("SIMD levels at {}, in ms a frame:", size.name()), columns);

    for kind in filter.kinds() {
        let scene = Scene::new(kind, size, SPRITES);
        let assets = Assets::new(&scene);
        let mut painters: Vec<_> = levels.iter().map(|&level| assets.direct(level)).collect();
        painters.extend(filter.keeps("memcpy").then(|| memcpy(&scene)));
        let ms = race(&mut painters, &mut scene.background.clone(), &scene.background, thread_time);
        let ratios = ratios.iter().map(|&(over, under)| ms[over] / ms[under]);
        table.row(&kind.name(), ms.iter().copied().chain(ratios).map(figure));
    }
}

fn compare_counts(filter: &Filter, size: Size, level: SimdLevel) {
    let title =
        format!("Ten times the sprites at {} with {}, in ms a frame:", size.name(), level.name());
    let table =
        Table::start(&title, ["1,000", "10,000", "100,000", "10,000/1,000", "100,000/10,000"]);
    for kind in
        filter.kinds().filter(|kind| !matches!(kind, Kind::Tiles | Kind::Multiply | Kind::Sparse))
    {
        let scenes =
            [SPRITES / 10, SPRITES, SPRITES * 10].map(|count| Scene::new(kind, size, count));
        let assets = scenes.each_ref().map(Assets::new);
        let mut painters = assets.each_ref().map(|assets| assets.direct(level));
        let background = &scenes[0].background;
        let ms = race(&mut painters, &mut background.clone(), background, thread_time);
        table.row(&kind.name(), [ms[0], ms[1], ms[2], ms[1] / ms[0], ms[2] / ms[1]].map(figure));
    }
}

/// No blitter that draws each sprite in turn can beat one that only touches its cache lines.
fn compare_with_touching(size: Size, level: SimdLevel) {
    let title = format!("Against one write to each cache line at {}, in ms a frame:", size.name());
    let table = Table::start(&title, ["touch", "ours", "ours/touch"]);
    for kind in [Kind::Masked, Kind::Add, Kind::Multiply, Kind::Sparse] {
        let scene = Scene::new(kind, size, SPRITES);
        let assets = Assets::new(&scene);
        let mut painters = [touch(&scene), assets.direct(level)];
        let ms = race(&mut painters, &mut scene.background.clone(), &scene.background, thread_time);
        table.row(&kind.name(), [ms[0], ms[1], ms[1] / ms[0]].into_iter().map(figure));
    }
}

/// What it costs to make a sprite of a blob, against a plain copy of its pixels.
fn compare_making() {
    let columns = ["copy, µs", "sprite, µs", "pixels, bytes", "sprite, bytes"];
    let table = Table::start("Making a sprite:", columns);
    for side in [8, 32, 96, 512] {
        let picture = blob(&mut fastrand::Rng::with_seed(1), side, side, |_| 1.0);
        let mut painters: [Painter; 2] = [
            Box::new(|_| drop(black_box(picture.clone()))),
            Box::new(|_| drop(black_box(Sprite::new(&picture)))),
        ];
        let ms = race(&mut painters, &mut picture.clone(), &picture, thread_time);
        let heap = allocation_counter::measure(|| std::mem::forget(Sprite::new(&picture)));
        let bytes = [picture.as_bytes().len(), heap.bytes_current as usize + size_of::<Sprite>()];
        let cells = ms.iter().map(|ms| figure(1000.0 * ms)).chain(bytes.map(|n| n.to_string()));
        table.row(&format!("{side}x{side}"), cells);
    }
}

/// What the slower operations cost over a whole frame, against a copy of it.
fn compare_shaders(level: SimdLevel) {
    let [size @ Size { width, height }, _] = SIZES;
    let picture = &Scene::new(Kind::Tiles, size, 0).background;
    let indexed = IndexedImage::from_fn(width, height, |x, y| (x * y) as u8);
    let palette = std::array::from_fn(|place| picture.pixels()[place]);
    let corners = [[0.0, 0.0], [2.0 * width as f32, 0.0], [0.0, 2.0 * height as f32]];
    let triangle = [corners.map(|[x, y]| Vertex::new(x, y).texel(x, y).depth(1.0 + y / 500.0))];
    let (mut depths, mut words) =
        (vec![0.0; picture.pixels().len()], vec![0; picture.pixels().len()]);
    let draws = [
        ("screen", Draw::image(picture).blend(Blend::Screen)),
        ("indexed", Draw::indexed(&indexed, &palette)),
        ("bilinear", Draw::image(picture).scale(1.5).smooth()),
        ("polygon", Draw::polygon(&corners, Color::WHITE)),
        ("circle", Draw::circle(0, 0, 2 * width, Color::WHITE).smooth()),
        ("mesh", Draw::mesh(&triangle, Some(picture))),
    ];
    let names = draws.iter().map(|&(name, _)| name).chain(["depth", "blur", "xrgb"]);
    let mut painters: Vec<Painter> =
        vec![Box::new(|frame| frame.pixels_mut().copy_from_slice(picture.pixels()))];
    for (_, draw) in draws {
        painters.push(Box::new(move |frame| frame.canvas().with_level(level).draw(draw)));
    }
    painters.push(Box::new(|frame| {
        depths.fill(0.0);
        let mut canvas = frame.canvas().with_level(level).with_depth(&mut depths).unwrap();
        canvas.draw(Draw::mesh(&triangle, Some(picture)));
    }));
    painters.push(Box::new(|frame| frame.canvas().with_level(level).blur(8)));
    painters.push(Box::new(|_| Canvas::on_xrgb(&mut words, width, height, |_| ()).unwrap()));
    let ms = race(&mut painters, &mut picture.clone(), picture, thread_time);
    let title = format!("Over a whole frame of {} with {}:", size.name(), level.name());
    let table = Table::start(&title, ["ms", "copies"]);
    names.zip(&ms[1..]).for_each(|(name, took)| table.row(name, [*took, took / ms[0]].map(figure)));
}

fn compare_lists(filter: &Filter, size: Size, level: SimdLevel) {
    let names = || LIST_RUNNERS.iter().map(|&(name, _)| name.to_owned());

    let (clock, unit): (Clock, _) =
        if cfg!(feature = "rayon") { (wall_time, "ms of wall time") } else { (thread_time, "ms") };
    let title = format!("Draw lists at {} with {}, in {unit} a frame:", size.name(), level.name());
    let table =
        Table::start(&title, names().chain(names().skip(1).map(|name| format!("list/{name}"))));

    for kind in filter.kinds() {
        let scene = Scene::new(kind, size, SPRITES);
        let assets = Assets::new(&scene);
        let mut painters: Vec<_> =
            LIST_RUNNERS.iter().map(|&(_, run)| assets.listed(level, run)).collect();
        let ms = race(&mut painters, &mut scene.background.clone(), &scene.background, clock);
        let gains = ms[1..].iter().map(|listed| ms[0] / listed);
        table.row(&kind.name(), ms.iter().copied().chain(gains).map(figure));
    }
}

/// Other threads' work does not show in this thread's own time.
fn wall_time(work: &mut dyn FnMut()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

/// Writes one pixel in each cache line that a sprite's visible pixels lie on, and draws nothing.
fn touch(scene: &Scene) -> Painter<'_> {
    const LINE: usize = 16;
    if scene.kind == Kind::Multiply {
        // The light map is as large as the frame, so its lines must be fetched too.
        let light = scene.pictures[0].pixels();
        return Box::new(move |frame| {
            let lines = frame.pixels_mut().chunks_exact_mut(LINE).zip(light.chunks_exact(LINE));
            lines.for_each(|(to, from)| to[0] = from[0]);
        });
    }
    let shows = |pixel: &Color| *pixel != Color::TRANSPARENT;
    let extent = |row: &[Color]| {
        Some((row.iter().position(shows)? as i32, row.iter().rposition(shows)? as i32))
    };
    let area = scene.background.area();
    let mut touched: Vec<u32> = Vec::new();
    for one in &scene.placed {
        let rows = (one.to.y..)
            .zip(scene.pictures[one.picture].rows())
            .filter(|(y, _)| (0..area.h).contains(y));
        for (y, (first, last)) in rows.filter_map(|(y, row)| Some((y, extent(row)?))) {
            let (first, last) = ((one.to.x + first).max(0), (one.to.x + last).min(area.w - 1));
            if first <= last {
                let line_start = first - first % LINE as i32;
                touched.extend((line_start..=last).step_by(LINE).map(|x| (y * area.w + x) as u32));
            }
        }
    }
    Box::new(move |frame| {
        let pixels = frame.pixels_mut();
        touched.iter().for_each(|&index| pixels[index as usize] = Color::WHITE);
    })
}
