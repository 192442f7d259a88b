"""The boss's clips, and its shock wave. Each tell has a silhouette of its own: tall for the slam,
leaning back with arms wide for the spit, and low for the leap."""

import math
from dataclasses import replace

from kit.cel import Cel, flashed, moved, outlined, recoloured, stacked
from kit.effects import embers, flame, glint, ring, shards
from kit.palette import CLOAK, GOLD, ICE, IRON, LAVA, SAND
from kit.sheet import Sheet, fitted, looped, timed
from subjects.warden_parts import Pose, body

STAND = Pose()
ASLEEP = Pose((-20, -9), (24, -9), crouch=9, nod=6, heat=0)
RAISED = Pose((-15, -76), (19, -77), crouch=-2, lean=-3, nod=-1, gape=1, heat=2)
SLAMMED = Pose((22, -9), (34, -9), crouch=9, lean=7, nod=5, heat=2)
REARED = Pose((-44, -36), (33, -40), lean=-9, nod=-6, gape=8, heat=2)
SPITTING = Pose((-22, -20), (20, -14), crouch=4, lean=7, nod=5, gape=7, heat=2)
COILED = Pose((-32, -10), (31, -10), crouch=12, lean=1, nod=4, heat=2)
FLYING = Pose(
    (-31, -28), (30, -52), crouch=-1, lean=3, near_foot=(-13, -2), far_foot=(12, -5), gape=2, heat=2
)
SLUMPED = Pose((-25, -9), (31, -9), crouch=10, lean=3, nod=6, gape=2, heat=0, opened=True)
ROARING = Pose((-36, -61), (39, -62), crouch=-1, lean=-2, nod=-4, gape=7, heat=2)
HUDDLED = Pose((-3, -24), (17, -22), crouch=6, lean=3, nod=7, heat=0, kneels=True)

# The ground passes so many pixels under a planted foot in each frame of the walk.
STRIDE = 3
WALK_MS = 62


def between(start: Pose, end: Pose, share: float) -> Pose:
    def mix(a: int, b: int) -> int:
        return round(a + (b - a) * share)

    def place(a: tuple[int, int], b: tuple[int, int]) -> tuple[int, int]:
        return mix(a[0], b[0]), mix(a[1], b[1])

    return replace(
        end if share > 0.4 else start,
        near_fist=place(start.near_fist, end.near_fist),
        far_fist=place(start.far_fist, end.far_fist),
        crouch=mix(start.crouch, end.crouch),
        lean=mix(start.lean, end.lean),
        nod=mix(start.nod, end.nod),
        gape=mix(start.gape, end.gape),
    )


def cels(poses: list[Pose]) -> list[Cel]:
    return [body(pose, i % 4 / 4) for i, pose in enumerate(poses)]


def easing(start: Pose, end: Pose, *shares: float) -> list[Pose]:
    return [between(start, end, share) for share in shares]


def trembling(pose: Pose, count: int) -> list[Pose]:
    return [replace(pose, lean=pose.lean + i % 2) for i in range(count)]


def breathing(pose: Pose) -> list[Pose]:
    return [
        replace(pose, crouch=pose.crouch + sag, nod=pose.nod + sag // 2) for sag in (0, 0, 1, 1, 2, 2, 1, 1)
    ]


def walking(step: int) -> Pose:
    def foot(phase: int, middle: int) -> tuple[int, int]:
        if phase < 4:
            return middle + (2 - phase) * STRIDE, 0
        return middle + (phase - 6) * STRIDE, -(0, 3, 4, 3)[phase - 4]

    swing = round(4 * math.cos(step * math.tau / 8))
    return Pose(
        (-20 - swing, -15),
        (25 + swing, -17),
        crouch=(2, 1, 0, 1)[step % 4],
        lean=1,
        near_foot=foot(step, -9),
        far_foot=foot((step + 4) % 8, 9),
    )


def quenched(cel: Cel) -> Cel:
    """With its fire out: dark seams, dull brass, and rime along every upper edge."""
    cold = recoloured(cel, dict(zip(GOLD, SAND, strict=True)) | dict.fromkeys(LAVA[:4], IRON[0]))
    return cold | {
        (x, y): ICE[3] if x % 3 else CLOAK[2] for x, y in cel if (x, y - 1) in cel and (x, y - 2) not in cel
    }


def shivering(i: int) -> Cel:
    """It hugs itself, with shudders at its sides and a wisp of smoke where its flame was."""
    side = i % 2
    figure = quenched(body(replace(HUDDLED, lean=3 + side, gape=side), 0))
    shudders = {
        (way * (35 + 3 * n + side) + 3 + (y // 2 + side) % 2, y): ICE[2]
        for way in (-1, 1)
        for n in range(2)
        for y in range(-44 + 2 * n, -32 - 2 * n)
    }
    smoke = {(-13 + round(2 * math.sin(y / 3 + i * math.tau / 4)), y): CLOAK[1] for y in range(-76, -60)}
    return stacked(smoke, shudders, figure)


def sheet() -> Sheet:
    def tell(pose: Pose) -> list[Cel]:
        return cels([*easing(STAND, pose, -0.08, 0.45, 0.85, 1.05), *trembling(pose, 6)])

    slam = cels([between(RAISED, SLAMMED, 1.04), *[SLAMMED] * 2, *easing(SLAMMED, SLUMPED, 0.25, 0.7)])
    for i in range(3):
        burst = ring((28, -4), 12 + 7 * i, LAVA[5 - i], dashes=9)
        slam[i] |= {(x, y): colour for (x, y), colour in burst.items() if y < 0}
    dazed = [
        cel | glint((round(10 + 13 * math.cos(turn)), round(-58 + 3 * math.sin(turn))), 2, ICE[1])
        for i, cel in enumerate(cels(breathing(replace(SLUMPED, crouch=9))))
        for turn in [i * math.tau / 8]
    ]
    hurt = cels(easing(replace(SLUMPED, lean=-3, nod=0, gape=5), SLUMPED, 0, 0, 0.5, 0.9))
    wreck = body(replace(SLUMPED, heat=2), 0)
    death = cels([*trembling(replace(ROARING, opened=True), 6), *easing(ROARING, SLUMPED, 0.5, 1)])
    death += [embers(wreck, t) | shards(wreck, t, 16, 4, 12) for t in (0.1, 0.25, 0.4, 0.55, 0.7, 0.85, 1.0)]
    sinking = cels([*easing(ROARING, SLUMPED, 0.3, 0.7), *easing(SLUMPED, HUDDLED, 0, 0.5, 0.8, 1)])
    return fitted(
        "warden",
        looped("sleep", cels(breathing(ASLEEP)), 300),
        timed(
            "wake",
            60,
            cels(
                [
                    *trembling(ASLEEP, 3),
                    *easing(ASLEEP, ROARING, 0.45, 0.8),
                    *trembling(ROARING, 5),
                    *easing(ROARING, STAND, 0.5, 1),
                ]
            ),
        ),
        looped("idle", cels(breathing(STAND)), 110),
        looped("walk", cels([walking(step) for step in range(8)]), WALK_MS),
        timed("tell-slam", 45, tell(RAISED)),
        timed("slam", 20, slam),
        timed("tell-spit", 40, tell(REARED)),
        timed("spit", 15, cels([SPITTING, SPITTING, *easing(SPITTING, STAND, 0.35, 0.8)])),
        timed("tell-leap", 40, tell(COILED)),
        looped("leap", cels([FLYING] * 4), 80),
        looped("stunned", dazed, 100),
        timed("hurt", 12, hurt),
        timed(
            "roar",
            60,
            cels(
                [*easing(STAND, ROARING, -0.1, 0.6), *trembling(ROARING, 8), *easing(ROARING, STAND, 0.5, 1)]
            ),
        ),
        timed("kneel", 90, [*death[:4], *sinking, *(quenched(sinking[-1]),) * 2]),
        looped("shiver", [shivering(i) for i in range(4)], 70),
        timed("die", 90, [flashed(death[0], LAVA[4]), *death, {}]),
    )


def wave() -> Sheet:
    """A crest of fire that leans the way it rolls, with a low wake."""

    def crest(turn: float) -> Cel:
        leaning = {(x - y // 4, y): colour for (x, y), colour in flame(6, 15, turn).items()}
        return outlined(stacked(moved(flame(4, 6, turn + 0.5), -8, -1), moved(leaning, 0, -1)), LAVA[0])

    return fitted("wave", looped("roll", [crest(i / 6) for i in range(6)], 55))


SHEETS = (sheet, wave)
