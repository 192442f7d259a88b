"""Mossback's clips. Each tell has a silhouette of its own: horn low for the charge, reared for the
stones, and tail up for the burrow."""

import math
from collections.abc import Iterable
from dataclasses import replace

from kit.cel import Cel, chance, grid, moved, outlined, stacked
from kit.effects import glint
from kit.palette import CLOAK, GOLD, ICE, WOOD
from kit.sheet import Sheet, fitted, looped, timed
from subjects.mossback_parts import CAP, IVORY, MAGENTA, RED, YELLOW, Pose, body
from subjects.rounded import STILL, above_ground, blob, plain, tube

STAND = Pose()
BOULDER = Pose(sink=15, tuck=1, nod=12, eye="shut")
ROARING = Pose(tilt=-16, sink=-6, nod=-20, gape=38, eye="wide", stride=5)
LOWERED = Pose(tilt=3, sink=1, nod=24, heat=RED, stride=7)
REARED = Pose(tilt=-58, sink=-14, nod=16, gape=22, heat=YELLOW, stride=8)
DIGGING = Pose(tilt=55, sink=4, nod=15, heat=MAGENTA, stride=8)
UPTURNED = Pose(tilt=-180, sink=10, squash=0.76, paunch=10, nod=24, eye="dazed", stride=7, gape=14)
ASLEEP = Pose(sink=10, tuck=0.35, nod=4, eye="shut")

ZED = grid("zzzzz ...z. ..z.. .z... zzzzz", {"z": CLOAK[3]})


def stepping(pose: Pose, count: int) -> list[Pose]:
    return [replace(pose, step=i / count, sink=pose.sink + i % 2) for i in range(count)]


def cels(poses: Iterable[Pose]) -> list[Cel]:
    return [body(pose) for pose in poses]


def puffs(x: float, y: float, way: int, age: int) -> Cel:
    """Breath or dust, blown from a point."""
    return stacked(
        *(
            blob(STILL, (x + way * (5 * i + age), y - i * i / 2), (2 + i, 2 + i * 0.8), plain(CLOAK[1:]))
            for i in range(1 + age % 3)
        )
    )


def mound(height: float, turn: int) -> Cel:
    """Heaved earth, and the clods that it throws up."""
    heap = [
        blob(STILL, (x, 2), (11, height * (1 - abs(x) / 42) + 3 * chance(x, turn)), plain(WOOD[:4]))
        for x in (0, -11, 12, -22, 23)
    ]
    clods = [
        blob(STILL, (-30 + 60 * chance(i, turn), -height - 14 * chance(turn, i, 1)), (2, 2), plain(WOOD[1:]))
        for i in range(4)
    ]
    return above_ground(stacked(*map(outlined, heap + clods)))


def periscope(turn: int) -> Cel:
    """One of his toadstools, which stays above ground."""
    top = -17 - turn % 2
    cap = {at: c for at, c in blob(STILL, (0, top), (8, 7), plain(CAP)).items() if at[1] <= top + 1}
    return outlined(tube(STILL, ((0, -4, 2.5), (0, top, 2)), IVORY[2:]) | cap)


def snoring(i: int) -> Cel:
    breath = (1 - math.cos(i * math.tau / 6)) / 2
    bubble = blob(STILL, (50 + 3 * breath, -9), (2 + 4 * breath, 2 + 4 * breath), plain(ICE[1:]))
    zeds = [moved(outlined(ZED), 60 + 7 * n + i, -44 - 12 * n - 2 * i) for n in range(3)]
    return stacked(body(replace(ASLEEP, squash=1 + 0.04 * breath)), outlined(bubble, ICE[0]), *zeds)


def sheet() -> Sheet:
    boulder, stand = body(BOULDER), body(STAND)
    roar = cels(stepping(ROARING, 2))
    half_roar = body(Pose(tilt=-7, sink=-3, nod=-8, gape=15))
    pawing = [
        cel | puffs(-46, -4, -1, i) | puffs(44, -8, 1, i + 1)
        for i, cel in enumerate(cels(stepping(LOWERED, 3)))
    ]
    running = [
        cel | puffs(-46, -4, -1, i + 1)
        for i, cel in enumerate(cels(stepping(replace(LOWERED, sink=-1, stride=10), 4)))
    ]
    stars = [
        stacked(
            *(
                glint((round(-38 + 14 * math.cos(a)), round(-50 + 4 * math.sin(a))), 2, GOLD[3])
                for a in (t, t + 3)
            )
        )
        for t in (i * math.pi / 4 for i in range(4))
    ]
    dazed = [cel | star for cel, star in zip(cels(stepping(UPTURNED, 4)), stars, strict=True)]
    rolling = cels(
        Pose(tilt=tilt, sink=sink, eye="wide", stride=6, step=tilt / 100, gape=20)
        for tilt, sink in ((-35, -12), (-80, -26), (-125, -20), (-160, -4))
    )
    rearing = cels(stepping(REARED, 3))
    digging = [cel | moved(mound(9, i), 26, 0) for i, cel in enumerate(cels(stepping(DIGGING, 3)))]
    diving = [body(replace(DIGGING, tilt=80, sink=sink)) | mound(12, sink) for sink in (30, 56)]
    breach = Pose(tilt=-88, nod=30, heat=MAGENTA, gape=20, stride=6)
    leap = [
        body(replace(breach, sink=20)),
        body(replace(breach, sink=-12)),
        body(replace(breach, sink=-20)),
        body(replace(breach, sink=-20)),
        body(Pose(tilt=-55, sink=-22, stride=6)),
        body(Pose(tilt=-20, sink=-12, stride=6)),
    ]
    yawn = cels(
        (
            Pose(eye="drowsy"),
            Pose(tilt=-6, sink=-2, nod=-12, gape=22, eye="drowsy"),
            Pose(tilt=-12, sink=-4, nod=-24, gape=52, eye="shut"),
            Pose(sink=2, nod=4, eye="drowsy"),
            Pose(sink=6, tuck=0.2, nod=8, eye="drowsy"),
        )
    )
    squashed = body(Pose(squash=0.88, nod=10, eye="shut"))
    peeping = body(replace(BOULDER, tuck=0.45, sink=11, nod=0, eye="wide"))
    shaken = moved(boulder, 2, 0)
    return fitted(
        "mossback",
        looped("boulder", [boulder, body(replace(BOULDER, sink=14))], 900),
        timed("wake", 100, [shaken, boulder, shaken, peeping, peeping, half_roar, *roar * 2, half_roar]),
        looped("idle", [stand, body(Pose(squash=0.98, nod=3))], 220),
        looped("tell-charge", pawing, 90),
        looped("charge", running, 55),
        looped("skid", [body(Pose(tilt=-9, sink=-1, nod=-6, eye="wide")) | puffs(38, -4, 1, 2)], 100),
        timed("tumble", 30, rolling),
        looped("dazed", dazed, 100),
        timed("hurt", 24, cels(replace(UPTURNED, squash=s, eye="wide", gape=40) for s in (0.58, 0.84))),
        timed("rise", 30, [*rolling[::-1], squashed]),
        looped("tell-stones", rearing, 90),
        timed("stamp", 50, [body(Pose(squash=0.86, nod=14, heat=YELLOW)), squashed, stand, stand]),
        timed("tell-burrow", 50, [*digging * 3, *diving]),
        looped("tunnel", [periscope(i) | mound(11, i) for i in range(3)], 80),
        looped("tell-burst", [mound(17, i) for i in range(3)], 60),
        timed("burst", 44, [*(cel | mound(10, i) for i, cel in enumerate(leap)), squashed, stand]),
        looped("roar", roar, 90),
        timed("yawn", 130, [yawn[i] for i in (0, 0, 1, 2, 2, 2, 1, 3, 3, 4)]),
        looped("slumber", [snoring(i) for i in range(6)], 380),
    )


SHEETS = (sheet,)
