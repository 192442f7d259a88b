"""The hero in water: treading it, and swimming along, up and down."""

from dataclasses import replace

from kit.cel import Cel, moved, outlined, recoloured, stacked
from kit.sheet import Clip, Frame
from subjects.hero_parts import ARMS, EYES, FAR, HEADS, LEGS, TORSOS, WRAP
from subjects.hero_pose import Pose

KICKS = (("dangle", "tuck"), ("dangle", "dangle"), ("tuck", "dangle"), ("dangle", "dangle"))
# One stroke of four kicks lasts as long as its sound waits.
BEAT_MS = 125


def tread() -> Clip:
    arms = (("out", "ahead"), ("back", "pump"), ("swept", "low"), ("back", "pump"))
    poses = [
        Pose(head=head, torso=torso, arms=arms[i], legs=KICKS[i], hips=(-3, 0))
        for i, (head, torso) in enumerate([("rest", "billow")] * 2 + [("stream", "flutter")] * 2)
    ]
    return Clip("tread", [pose.frame(190) for pose in poses])


def laid_flat(cel: Cel) -> Cel:
    """A quarter turn, which takes the head's end to the right."""
    return {(-1 - y, x): colour for (x, y), colour in cel.items()}


def along() -> Clip:
    frames = []
    for i, (arm, reach) in enumerate((("ahead", 3), ("low", 2), ("down", 1), ("pump", 1))):
        near, far = KICKS[i]
        trunk = stacked(
            moved(recoloured(LEGS[far], FAR), -1, -6),
            moved(LEGS[near], -3, -6),
            moved(TORSOS["narrow" if i < 2 else "rest"], -6, -12),
        )
        bob = i // 2
        head = moved(HEADS["stream"] | moved(EYES["open"], 7, 5), -6, -22 + bob)
        neck = (-2, -12 + bob)
        body = stacked(
            moved(laid_flat(trunk), -12, -8), head, moved(WRAP, *neck), moved(ARMS[arm], reach, -9)
        )
        frames.append(Frame(outlined(body), BEAT_MS, {"neck": neck}))
    return Clip("swim", frames)


def upwards() -> Clip:
    reach = Pose(head="hang", eyes="up", torso="narrow", hips=(-2, -1), lean=(0, -1), shoulders=(-4, 4))
    arms = (("high", "high"), ("out", "raised"), ("back", "low"), ("bent", "pump"))
    return Clip("swim-up", [replace(reach, arms=arms[i], legs=KICKS[i]).frame(BEAT_MS) for i in range(4)])


def downwards() -> Clip:
    def upturned(frame: Frame) -> Frame:
        x, y = frame.marks["neck"]
        cel = {(x, -24 - y): colour for (x, y), colour in frame.cel.items()}
        return Frame(cel, frame.ms, {"neck": (x, -25 - y)})

    return Clip("swim-down", [upturned(frame) for frame in upwards().frames])


def swimming() -> list[Clip]:
    return [tread(), along(), upwards(), downwards()]
