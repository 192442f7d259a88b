use super::*;
use crate::host::stepped::SteppedJobs;
use crate::solve::Barrier;

/// A live solver whose jobs move only when the test says.
struct Rig(LiveSolver, Arc<SteppedJobs>);

impl Rig {
    fn new() -> Self {
        let jobs = Arc::new(SteppedJobs::default());
        Self(LiveSolver::new(jobs.clone()), jobs)
    }

    fn set(&mut self, text: &str) -> &mut Self {
        self.0.set_level(Some(Arc::new(Level::parse("test", text).unwrap())));
        self
    }

    /// Runs the jobs out, and tells how many steps that took.
    fn finish(&self) -> usize {
        1 + (0..).take_while(|_| self.1.step()).count()
    }

    fn judge(&mut self, text: &str) -> Verdict {
        self.set(text).finish();
        self.0.verdict().clone()
    }
}

/// A corridor under ember rules that is two cells high, with `things` on its floor.
fn corridor(things: &str) -> String {
    let above: String =
        things.chars().map(|it| if "#DB".contains(it) { it } else { '.' }).collect();
    format!("rules: ember\nmoves: dash\n{above}\n{things}\n{}", "#".repeat(things.len()))
}

#[test]
fn a_way_has_its_path_and_the_embers_that_it_leaves() {
    let Verdict::Winnable(way) = Rig::new().judge(&corridor("o.@.k.D.o.E#o")) else { panic!() };
    assert_eq!(way.embers_left, [(0, 1), (12, 1)]);
    assert_eq!(way.path.len(), way.replay.ticks() as usize + 1);
    assert_eq!([way.path[0].x as i32, (way.path.last().unwrap().x + 0.5) as i32], [2, 10]);
}

#[test]
fn walls_prove_a_level_impossible_and_name_the_cause() {
    for (things, barrier, blocks) in [
        ("@....#..E", Barrier::Rock, vec![]),
        ("@....D.kE", Barrier::Door, vec![(5, 0), (5, 1)]),
        ("@k.D.D..E", Barrier::Door, vec![(5, 0), (5, 1)]),
        ("@....B.aE", Barrier::Breakable, vec![(5, 0), (5, 1)]),
        ("@..D.#..E", Barrier::Rock, vec![]),
    ] {
        let Verdict::Impossible(proof) = Rig::new().judge(&corridor(things)) else { panic!() };
        assert_eq!((proof.barrier, proof.unreached, proof.blocks), (barrier, vec![(8, 1)], blocks));
    }
    let crawlway = Rig::new().judge("rules: ember\n..#..\n@...E\n#####");
    assert!(matches!(crawlway, Verdict::Impossible(_)));
    for things in ["@k.D.kD.E", "@.a..B.k.D.E", "E.@.#.E", "E#..@....E"] {
        assert!(matches!(Rig::new().judge(&corridor(things)), Verdict::Winnable(_)), "{things}");
    }
}

#[test]
fn a_ledge_that_is_too_high_is_doubted_and_never_called_impossible() {
    let text = format!(
        "rules: ember\nmoves: none\n......\n.....E\n.....-\n{}@.....\n######",
        "......\n".repeat(9)
    );
    let Verdict::NotFound(doubt) = Rig::new().judge(&text) else { panic!() };
    assert_eq!(doubt.unreached, [(5, 1)]);
}

#[test]
fn the_last_way_is_tried_first_and_stale_work_is_dropped() {
    let (mut rig, far) = (Rig::new(), ".".repeat(200));
    let cold = rig.set(&corridor(&format!("..@{far}E"))).finish();
    assert!(rig.set(&corridor(&format!("o.@{far}E"))).finish() * 3 < cold);
    assert!(matches!(rig.0.verdict(), Verdict::Winnable(way) if way.embers_left == [(0, 1)]));
    rig.set(&corridor(&format!("E{far}@"))).1.step();
    rig.0.set_level(None);
    assert_eq!((rig.finish(), rig.0.verdict()), (1, &Verdict::Looking(Doubt::default())));
}

#[test]
fn a_suggestion_counts_only_if_it_wins_without_an_assist() {
    let text = corridor("@....E");
    for (replay, is_taken) in [("77\n99 right", true), ("77\n99 right unharmed", false)] {
        let mut rig = Rig::new();
        let replay = Replay::parse(replay, &Level::parse("test", &text).unwrap()).unwrap();
        rig.set(&text).0.suggest(&replay);
        let Verdict::Winnable(way) = rig.judge(&text) else { panic!() };
        assert_eq!(way.replay.ticks() > 77, is_taken);
    }
}

#[test]
fn the_reach_of_a_jump_follows_the_rules_and_the_moves() {
    let reach = |headers: &str| {
        let (mut rig, air) = (Rig::new(), format!("{}\n", ".".repeat(41)));
        let grid = format!("{}@{}\n{}", air.repeat(18), &air[1..41], "#".repeat(41));
        assert_eq!(rig.set(&format!("{headers}o{}", &grid[1..])).0.reach((20, 12)), None);
        rig.finish();
        let reach = rig.0.reach((20, 12)).unwrap().clone();
        assert_eq!(reach.from, Some((20, 18)));
        [reach.jump, reach.dash].map(|cells| cells.iter().map(|cell| 18 - cell.1).max())
    };
    assert_eq!(reach(""), [Some(4), None]);
    assert_eq!(reach("rules: ember\nmoves: none\n"), [Some(3), None]);
    let [jump, dash] = reach("rules: ember\n");
    assert!(jump == Some(3) && dash > Some(6), "{dash:?}");
}
