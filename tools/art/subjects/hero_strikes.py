"""The hero's strikes. Each winds up, shows its full slash at once, and lets it thin out in the recovery."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from kit.cel import Point
from kit.effects import crescent
from kit.sheet import Clip
from subjects.hero_pose import Pose

COIL = Pose("rest", "fierce", "rest", ("out", "pump"), ("brace", "lunge"), (-1, 1), (-1, 0), (-2, 1))
LUNGE = Pose("stream", "fierce", "flutter", ("ahead", "swept"), ("brace", "lunge"), (2, 1), (2, 0), (-4, 0))
LUNGE = replace(LUNGE, shoulders=(1, -3), blade="ahead")
SETTLE = Pose(torso="lean", arms=("bent", "down"), legs=("brace", "lunge"), shift=(0, 1), hips=(-3, 0))

QUICK = (50, 40, 45, 55, 60)


@dataclass(frozen=True)
class Slash:
    centre: Point
    radii: Point
    sweep: tuple[int, int]
    width: float


def strike(name: str, poses: Sequence[Pose], slash: Slash, times: Sequence[int] = QUICK) -> Clip:
    """The last four poses are the hit, its follow-through and two of recovery; the rest wind up."""
    start, end = slash.sweep

    def tail(gone: float) -> tuple[int, int]:
        return round(start + (end - start) * gone), end + (12 if end > start else -12)

    effects = [
        *[None] * (len(poses) - 4),
        crescent(slash.centre, slash.radii, slash.sweep, slash.width),
        crescent(slash.centre, slash.radii, tail(0.15), slash.width * 0.55),
        crescent(slash.centre, slash.radii, tail(0.62), 2.2, faded=True),
        None,
    ]
    frames = [pose.frame(ms, effect) for pose, ms, effect in zip(poses, times, effects, strict=True)]
    return Clip(name, frames, once=True)


def strikes() -> list[Clip]:
    low = replace(LUNGE, arms=("bent", "swept"), blade="ahead", lean=(3, 1))
    low = replace(low, arms=("pump", "swept"), blade="low", shoulders=(1, -3))
    high = replace(LUNGE, head="hang", arms=("ahead", "back"), blade="high", lean=(0, 0), shoulders=(2, -3))
    cocked = replace(COIL, blade="cocked")

    chop = [cocked, LUNGE, low, replace(low, head="rest", torso="lean", lean=(2, 0)), SETTLE]
    chop_arc = Slash((7, -13), (21, 14), (-115, 85), 11)
    tucked = [replace(pose, legs=("heel", "knee"), hips=(-2, 0), shift=(0, 0)) for pose in chop]

    drawn = replace(COIL, arms=("back", "pump"), blade="behind", lean=(0, 1))
    rising = [drawn, LUNGE, high, replace(high, head="rest", torso="lean"), SETTLE]

    reared = replace(cocked, head="hang", shift=(-3, 1), lean=(-2, -1))
    thrust = replace(LUNGE, torso="squat", legs=("kneel", "crouch"), shift=(5, 3), lean=(3, 0))
    spent = replace(thrust, head="rest", lean=(3, 1))
    finisher = [cocked, reared, replace(LUNGE, shift=(4, 1)), thrust, spent, SETTLE]

    aim = Pose(
        "rest", "down", "flutter", ("pump", "out"), ("heel", "tuck"), (0, -2), (1, 0), (-2, -2), (0, -3)
    )
    stab = replace(
        aim, head="lift", torso="billow", arms=("down", "out"), blade="down", shift=(0, 1), lean=(2, 2)
    )
    plunge = [replace(aim, blade="down"), stab, stab, replace(stab, head="stream", shift=(0, 0)), aim]

    return [
        strike("strike1", chop, chop_arc),
        strike("strike2", rising, Slash((9, -14), (19, 14), (110, -100), 10)),
        strike("strike3", finisher, Slash((8, -17), (26, 19), (-135, 85), 15), (40, 45, 50, 50, 105, 80)),
        strike("strike-air", tucked, chop_arc),
        strike("strike-down", plunge, Slash((0, 0), (12, 18), (-25, 168), 10), (33, 50, 50, 57, 60)),
    ]
