"""Mossback's body: a horned beetle with a copper shell, under a cap of moss and toadstools."""

import math
from dataclasses import dataclass

from kit.cel import Cel, outlined, stacked
from kit.palette import OUTLINE, SAND, WHITE, Colour, shade
from subjects.rounded import Joint, Ramp, above_ground, blob, plain, tube

SHELL = ("2e1434", "66263c", "a4443a", "dc7a3e", "fcc46c")
HIDE = ("1e1230", "3c2448", "644060", "96686c", "d0a088")
TURF = ("17483c", "2f8040", "62b844", "a8e058", "e4fa98")
IVORY = (*SAND[1:], "fffbe0")
BELLY = ("a85424", "e09a3c", "ffd06c", "fff3b0", WHITE)
CAP = ("7a1c48", "c83458", "f46468", "ffa08c")

# The colours of the three attacks, as the game draws their marks.
RED = ("7a1424", "c82828", "ff4a30", "ff9060", "ffe0b0")
YELLOW = ("8a5414", "d0a01c", "ffe436", "fff690", WHITE)
MAGENTA = ("5a1468", "a828a8", "ff4ae0", "ff9cf0", "ffe8fc")


@dataclass(frozen=True)
class Pose:
    """Angles are in degrees, clockwise, and lengths in pixels."""

    tilt: float = 0
    sink: float = 0
    ahead: float = 0
    squash: float = 1
    nod: float = 0
    # How far his head and legs are drawn in, from 0 to 1.
    tuck: float = 0
    # Where his legs are in their step, from 0 to 1, and how long that step is.
    step: float = 0
    stride: float = 0
    gape: float = 0
    # How far his belly bulges when it is up.
    paunch: float = 0
    eye: str = "cross"
    # The colour of his horn and of the seams of his shell, in an attack.
    heat: Ramp | None = None


def legs(body: Joint, pose: Pose, near: bool) -> Cel:
    cels = []
    for number, hip in enumerate((-26, -4, 18)):
        phase = (pose.step + number / 2 + near / 2) * math.tau
        x, out = hip + (0 if near else 7), (number - 1) * 6 + 2
        reach = 1 - pose.tuck
        swing, lift = pose.stride * math.cos(phase), max(0, math.sin(phase)) * pose.stride * 0.7
        toe = (x + (out * 1.4 + swing) * reach, -16 + (14.5 + 1.7 * pose.paunch - lift) * reach)
        knee = (x + (out + swing / 2 + 4) * reach, -16 + (4 + 1.5 * pose.paunch - lift) * reach)
        spine = ((x, -17, 4.2), (*knee, 3.4), (*toe, 2.0), (toe[0] + 4 * reach, toe[1] + 0.5, 1.4))
        cels.append(outlined(tube(body, spine, HIDE[1:] if near else HIDE[:3])))
    return stacked(*cels)


def shell(body: Joint, pose: Pose) -> Cel:
    def chitin(u: float, v: float, lit: float) -> Colour | None:
        if v > 0.16 - 0.08 * u * u:
            return None
        if v > 0.04 - 0.08 * u * u:
            return shade(pose.heat or SHELL, lit + 0.3)
        groove = (u / math.sqrt(1.02 - v * v) * 2.4 + 0.2) % 1
        if groove < 0.13:
            return pose.heat[2] if pose.heat else shade(SHELL, lit - 0.38)
        return shade(SHELL, lit + (0.2 if groove < 0.27 else 0))

    def moss(u: float, v: float, lit: float) -> Colour | None:
        hem = -0.42 + 0.07 * math.sin(u * 9 + 1) + 0.1 * max(0, math.sin(u * 23)) ** 2 - 0.14 * u
        if v > hem or math.hypot(u, v) > 0.96 + 0.04 * math.sin(math.atan2(v, u) * 26):
            return None
        tufts = math.sin(u * 27 + 3 * math.sin(v * 17)) * math.sin(v * 31 + u * 5)
        return shade(TURF, lit - 0.1 + 0.16 * tufts - 0.3 * (v > hem - 0.05))

    return stacked(
        outlined(blob(body, (-8, -22), (37, 39), chitin)),
        outlined(blob(body, (-8, -22), (40, 43), moss), TURF[0]),
    )


def garden(body: Joint) -> Cel:
    def spotted(u: float, v: float, lit: float) -> Colour | None:
        if v > 0.25:
            return None
        return "fff0dc" if math.sin(u * 7 + 1) * math.sin(v * 6) > 0.68 else shade(CAP, lit)

    cels = [
        tube(body, ((0, -62, 1.2), (3, -71, 1.1), (7, -74, 1.1), (10, -71, 1.2), (7, -69, 1)), TURF[2:]),
    ]
    for x, y, lean, size in ((-20, -60, -18, 8), (-32, -53, -42, 5.5), (-10, -63, 6, 4)):
        stalk = Joint((x, y), lean, parent=body)
        cels.append(tube(stalk, ((x, y + 2, size / 3), (x, y - size, size / 4)), IVORY[2:]))
        cels.append(blob(stalk, (x, y - size), (size, size * 0.8), spotted))
    return stacked(*map(outlined, cels))


def eye(head: Joint, pose: Pose) -> Cel:
    def ball(u: float, v: float, lit: float) -> Colour | None:
        if pose.eye == "shut":
            return OUTLINE if abs(math.hypot(u, v + 0.5) - 0.85) < 0.16 and v > 0 else shade(HIDE, lit + 0.3)
        if pose.eye == "dazed":
            return (
                OUTLINE
                if (math.hypot(u, v) * 2 + math.atan2(v, u) / math.tau + pose.step) % 1 < 0.42
                else WHITE
            )
        lid = {"cross": 0.55 * u - 0.42, "drowsy": 0.05, "wide": -2}[pose.eye]
        if v < lid:
            return OUTLINE if v > lid - 0.2 else shade(HIDE, lit)
        if math.hypot(u - 0.32, v - 0.18) < (0.25 if pose.eye == "wide" else 0.36):
            return OUTLINE
        return pose.heat[3] if pose.heat else "fff8d8"

    slant = {"cross": 3.5, "wide": 0, "dazed": -2}.get(pose.eye, -3)
    high = 2 * (pose.eye == "wide")
    brow = ((30, -29 - slant - high, 1.6), (36, -30 - high, 2.4), (43, -29 + slant - high, 1.6))
    return stacked(
        outlined(blob(head, (37, -22), (6, 6), ball)), outlined(tube(head, brow, TURF[2:]), TURF[0])
    )


def face(body: Joint, pose: Pose) -> Cel:
    head = Joint((26, -22), pose.nod, (-17 * pose.tuck, 0), parent=body)
    jaw = Joint((32, -14), pose.gape, parent=head)
    horn = ((44, -22, 6), (53, -28, 5), (58, -38, 3.8), (58, -48, 2.8), (54, -57, 1.1))
    tine = ((58, -43, 2.4), (63, -49, 1.8), (65, -55, 0.9))
    beard = [
        tube(jaw, ((x, -10, 2.4), (x - 1, -10 + long, 1)), TURF[1:])
        for x, long in ((33, 6), (37, 8), (41, 5))
    ]
    return stacked(
        outlined(tube(head, tine, pose.heat or IVORY) | tube(head, horn, pose.heat or IVORY)),
        blob(Joint((32, -14), pose.gape / 2, parent=head), (39, -13), (8, 2 + pose.gape / 9), plain(CAP[:2])),
        outlined(stacked(*beard), TURF[0]),
        outlined(tube(jaw, ((31, -13, 3.5), (42, -11, 2.8), (48, -14, 1.2)), HIDE[1:])),
        outlined(blob(head, (36, -22), (13, 10.5), plain(HIDE[1:]))),
        eye(head, pose),
    )


def body(pose: Pose) -> Cel:
    joint = Joint((0, -32), pose.tilt, (pose.ahead, pose.sink), pose.squash)

    def ribbed(u: float, _v: float, lit: float) -> Colour:
        return shade(BELLY, lit + 0.15 - 0.4 * (u * 4 % 1 < 0.18))

    def collar(u: float, v: float, lit: float) -> Colour | None:
        return shade(SHELL, lit + 0.3 * (math.hypot(u + 0.2, v) > 0.92) - 0.05) if v < 0.62 else None

    thorn = tube(joint, ((22, -44, 4), (30, -52, 2.6), (38, -53, 0.9)), IVORY)
    neck = outlined(thorn | blob(joint, (18, -27), (14, 21), collar))
    head, near_legs = face(joint, pose), legs(joint, pose, True)
    belly = outlined(blob(joint, (-6, -19), (34, 12 + pose.paunch), ribbed))
    return above_ground(
        stacked(
            legs(joint, pose, False),
            *((near_legs, belly) if pose.paunch else (belly, near_legs)),
            *((head, neck) if pose.tuck > 0.5 else (neck, head)),
            shell(joint, pose),
            garden(joint),
        )
    )
