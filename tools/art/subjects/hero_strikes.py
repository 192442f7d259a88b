"""The hero's strikes. Each winds up, shows its full slash at once, and lets it thin out in the recovery."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from kit.cel import Point
from kit.effects import crescent
from kit.sheet import Clip
from subjects.hero_pose import Pose

COIL = Pose(
    eyes="fierce", arms=("out", "pump"), legs=("brace", "lunge"), shift=(-1, 1), lean=(-1, 0), hips=(-2, 1)
)
LUNGE = Pose(
    head="stream",
    eyes="fierce",
    torso="flutter",
    arms=("ahead", "swept"),
    legs=("brace", "lunge"),
    shift=(2, 1),
    lean=(2, 0),
    hips=(-4, 0),
    shoulders=(1, -3),
    blade="ahead",
)
SETTLE = Pose(torso="lean", arms=("bent", "down"), legs=("brace", "lunge"), shift=(0, 1), hips=(-3, 0))

QUICK = (50, 40, 45, 55, 60)


@dataclass(frozen=True)
class Slash:
    centre: Point
    radii: Point
    sweep: tuple[int, int]
    width: float
    slope: float = 0


def strike(name: str, poses: Sequence[Pose], slash: Slash, times: Sequence[int] = QUICK) -> Clip:
    """The last four poses are the hit, its follow-through and two of recovery; the rest wind up."""
    start, end = slash.sweep

    def tail(gone: float) -> tuple[int, int]:
        return round(start + (end - start) * gone), end + (12 if end > start else -12)

    effects = [
        *[None] * (len(poses) - 4),
        crescent(slash.centre, slash.radii, slash.sweep, slash.width, slash.slope),
        crescent(slash.centre, slash.radii, tail(0.15), slash.width * 0.7, slash.slope),
        crescent(slash.centre, slash.radii, tail(0.62), 3, slash.slope, faded=True),
        None,
    ]
    frames = [pose.frame(ms, effect) for pose, ms, effect in zip(poses, times, effects, strict=True)]
    if poses[-1] == SETTLE:
        # On the ground, nothing may show below the row that the soles' outline is on.
        floor = max(y for _, y in frames[-1].cel)
        frames = [replace(f, cel={at: c for at, c in f.cel.items() if at[1] <= floor}) for f in frames]
    return Clip(name, frames, once=True)


def strike_up() -> Clip:
    """Its legs suit both the ground and the air."""
    dip = replace(COIL, eyes="up", arms=("low", "back"), blade="ahead")
    thrust = Pose(
        head="hang",
        eyes="up",
        torso="narrow",
        arms=("high", "down"),
        legs=("stand", "dangle"),
        lean=(-2, -1),
        hips=(-3, 0),
        shoulders=(5, -4),
        blade="up",
    )
    poses = [dip, thrust, thrust, replace(thrust, torso="rest", lean=(-2, 0)), Pose(eyes="up")]
    return strike("strike-up", poses, Slash((0, -24), (15, 27), (14, -192), 14))


def strikes() -> list[Clip]:
    low = replace(LUNGE, arms=("ahead", "out"), blade="low", lean=(3, 0))
    high = replace(LUNGE, head="hang", arms=("ahead", "back"), blade="high", lean=(0, 0), shoulders=(3, -3))
    cocked = replace(COIL, blade="cocked")

    chop = [cocked, LUNGE, low, replace(low, head="rest", torso="lean", lean=(2, 0)), SETTLE]
    chop_arc = Slash((7, -14), (21, 13), (-120, 88), 11, 0.22)
    tucked = [replace(pose, legs=("heel", "knee"), hips=(-2, 0), shift=(0, 0)) for pose in chop]

    drawn = replace(COIL, arms=("back", "pump"), blade="behind", lean=(0, 1))
    rising = [drawn, LUNGE, high, replace(high, head="rest", torso="lean"), SETTLE]

    reared = replace(cocked, head="hang", shift=(-3, 1), lean=(-2, -1))
    thrust = replace(LUNGE, torso="squat", legs=("kneel", "crouch"), shift=(5, 3), lean=(3, 0), hips=(-3, 1))
    spent = replace(thrust, head="rest", lean=(3, 1))
    finisher = [cocked, reared, replace(LUNGE, shift=(4, 1)), thrust, spent, SETTLE]

    aim = Pose(
        eyes="down",
        torso="flutter",
        arms=("pump", "out"),
        legs=("heel", "tuck"),
        shift=(0, -2),
        lean=(1, 0),
        hips=(-2, -2),
        shoulders=(0, -3),
    )
    stab = replace(
        aim, head="lift", torso="billow", arms=("down", "out"), blade="down", shift=(0, 1), lean=(2, 2)
    )
    plunge = [replace(aim, blade="down"), stab, stab, replace(stab, head="stream", shift=(0, 0)), aim]

    return [
        strike("strike1", chop, chop_arc),
        strike("strike2", rising, Slash((8, -14), (20, 13), (110, -88), 12, -0.3)),
        strike("strike3", finisher, Slash((8, -18), (26, 18), (-135, 85), 15), (40, 45, 50, 50, 105, 80)),
        strike("strike-air", tucked, chop_arc),
        strike("strike-down", plunge, Slash((0, 0), (12, 18), (-8, 182), 10), (33, 50, 50, 57, 60)),
    ]
