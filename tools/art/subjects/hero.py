"""The hero's sheet, and every clip but the strikes."""

from dataclasses import replace

from kit.cel import Cel, flashed, mirrored
from kit.effects import embers
from kit.palette import CLOAK, ICE, WHITE
from kit.sheet import Clip, Frame, Sheet
from subjects.hero_pose import Pose
from subjects.hero_strikes import strike_up, strikes
from subjects.hero_swim import swimming

STAND = Pose()
CROUCH = Pose(torso="squat", arms=("back", "low"), legs=("crouch", "crouch"), shift=(0, 3), hips=(-6, 1))
AIR = Pose(hips=(-3, 0))


def idle() -> Clip:
    sunk = replace(STAND, lean=(0, 1))
    breath = [
        sunk.frame(560),
        replace(STAND, head="hang").frame(130),
    ]
    blink = [replace(STAND, eyes=eyes).frame(ms) for eyes, ms in (("half", 40), ("shut", 80), ("half", 40))]
    return Clip("idle", [STAND.frame(900), *breath, STAND.frame(500), *blink, STAND.frame(300), *breath])


def run() -> Clip:
    legs = ("strike", "bear", "push", "trail", "heel", "pass", "knee", "reach")
    arms = ("swept", "back", "bent", "pump", "pump", "bent", "back", "swept")
    # Each shoulder travels with its arm, which carries the fist clear of the chest.
    shoulders = (-2, -1, 1, 3, 3, 0, -2, -3)
    # One step: land, sink under the weight, push off, fly. Hood and hem follow a frame late.
    step = ((0, "lift", "flutter"), (1, "lift", "flutter"), (0, "stream", "lean"), (-2, "stream", "lean"))
    frames = []
    for near in range(8):
        far = (near + 4) % 8
        bob, head, torso = step[near % 4]
        pose = Pose(
            head=head,
            torso=torso,
            arms=(arms[near], arms[far]),
            legs=(legs[near], legs[far]),
            shift=(0, bob),
            lean=(2, 1 if bob < 0 else 0),
            hips=(-1, -1),
            shoulders=(shoulders[near], shoulders[far]),
        )
        frames.append(pose.frame(45))
    return Clip("run", frames)


def airborne() -> list[Clip]:
    launch = replace(AIR, head="hang", eyes="up", torso="narrow", legs=("dangle", "dangle"), lean=(0, -1))
    rise = replace(launch, arms=("back", "raised"), legs=("dangle", "knee"), lean=(0, 0))
    apex = replace(AIR, torso="flutter", arms=("out", "pump"), legs=("heel", "knee"), hips=(-2, 0))
    tip = replace(AIR, head="stream", torso="billow", arms=("out", "pump"), legs=("tuck", "knee"))
    fall = replace(tip, head="lift", eyes="down", arms=("out", "raised"), legs=("dangle", "tuck"))
    flap = replace(fall, head="stream", torso="flutter")
    climb = [rise.frame(80), replace(rise, torso="lean").frame(80)]
    return [
        Clip("jump", [launch.frame(60), *climb], loop_from=1),
        Clip("apex", [apex.frame(90), replace(apex, head="stream", torso="billow").frame(90)]),
        Clip("fall", [tip.frame(90), fall.frame(70), flap.frame(70)], loop_from=1),
    ]


def land() -> Clip:
    impact = replace(CROUCH, head="lift", eyes="shut", lean=(1, 1))
    rising = Pose(head="hang", legs=("lunge", "lunge"), shift=(0, 1), hips=(-6, -1))
    return Clip(
        "land", [impact.frame(45), replace(CROUCH, eyes="half").frame(40), rising.frame(45)], once=True
    )


def slide() -> Clip:
    # Hand and boot both end at x = 5, outline included, flush with the wall.
    grip = Pose(
        head="lift",
        torso="lean",
        arms=("back", "raised"),
        legs=("wall", "dangle"),
        shift=(-1, 0),
        lean=(-4, 0),
        hips=(0, -2),
        shoulders=(-1, 3),
    )
    return Clip("slide", [grip.frame(90), replace(grip, head="stream", torso="flutter").frame(90)])


def rush(tip: int, way: int, beat: int) -> Cel:
    """A bow wave that points along an upright dash from row `tip`, and streaks that trail `way` from it."""
    cel: Cel = {}
    for x in range(10):
        sweep = round(x**1.7 / 4)
        for depth in range(2 + x // 3):
            cel[x, tip + way * (sweep + depth)] = ICE[3 - min(depth + x // 6, 3)]
    for x, start, length in ((9, 20 + 3 * beat, 10), (6, 30 - 2 * beat, 9)):
        cel |= {(x, tip + way * (start + i)): ICE[2 - 3 * i // length] for i in range(length)}
    return cel | mirrored(cel)


def dashes() -> list[Clip]:
    ahead = Pose(
        head="stream",
        eyes="fierce",
        torso="flutter",
        arms=("swept", "pump"),
        legs=("trail", "push"),
        lean=(4, 2),
        shoulders=(-4, 1),
        hips=(-3, 0),
    )
    up = Pose(
        head="hang",
        eyes="fierce",
        torso="narrow",
        arms=("down", "high"),
        legs=("dangle", "dangle"),
        lean=(-1, -2),
        hips=(-2, -1),
        shoulders=(-3, 4),
    )
    down = replace(up, head="lift", eyes="down", arms=("raised", "raised"), lean=(0, 1), shoulders=(-8, 4))
    return [
        Clip("dash", [ahead.frame(50), replace(ahead, torso="lean").frame(50)]),
        Clip("dash-up", [up.frame(50, rush(-33, 1, beat)) for beat in (0, 1)]),
        Clip("dash-down", [down.frame(50, rush(6, -1, beat)) for beat in (0, 1)]),
    ]


def death() -> Clip:
    hit = Pose(
        head="lift",
        eyes="hurt",
        torso="billow",
        arms=("out", "ahead"),
        legs=("knee", "reach"),
        shift=(-1, -1),
        lean=(-2, 0),
        hips=(-3, 0),
    )
    thrown = replace(hit, arms=("out", "raised"), shift=(-2, -3)).frame(50)
    struck = hit.frame(60)
    frames = [replace(struck, cel=flashed(struck.cel, WHITE)), thrown]
    for progress in (0.15, 0.28, 0.42, 0.57, 0.74, 0.92, 1.15):
        frames.append(Frame(embers(thrown.cel, progress), 49, thrown.marks))
    return Clip("death", frames, once=True)


def win() -> Clip:
    cheer = Pose(eyes="happy", arms=("back", "high"), lean=(-1, 0), shoulders=(-4, 4))
    hop = replace(cheer, head="hang", torso="narrow", legs=("dangle", "dangle"), shift=(0, -4))
    frames = [
        replace(CROUCH, eyes="shut").frame(90),
        hop.frame(70),
        replace(cheer, torso="flutter", legs=("heel", "knee"), shift=(0, -8)).frame(130),
        replace(hop, head="lift", torso="billow").frame(70),
        replace(CROUCH, head="stream", eyes="happy").frame(80),
        cheer.frame(320),
        replace(cheer, head="stream", arms=("back", "raised"), lean=(-1, 1)).frame(180),
    ]
    return Clip("win", frames, loop_from=5)


def glide() -> Clip:
    """The long low leap: flat out, with both arms swept back."""
    flat = Pose(
        head="stream",
        eyes="fierce",
        torso="flutter",
        arms=("swept", "ahead"),
        legs=("trail", "heel"),
        lean=(5, 3),
        shoulders=(-4, 3),
        hips=(-4, -1),
        shift=(0, -1),
    )
    return Clip("glide", [flat.frame(60), replace(flat, torso="billow").frame(60)])


def dive() -> Clip:
    """Straight as a nail, between lines of wind. It has no bow wave, which would pass for a dash."""
    nail = Pose(
        head="lift",
        eyes="down",
        torso="narrow",
        arms=("high", "high"),
        legs=("dangle", "dangle"),
        hips=(-2, -1),
        shoulders=(-8, 3),
    )

    def wind(beat: int) -> Cel:
        lines = ((-12, -10 - 7 * beat), (11, -19 + 7 * beat), (-5, -30 - 3 * beat), (4, -33 + 4 * beat))
        return {(x, foot - i): CLOAK[3 - i // 5] for x, foot in lines for i in range(14)}

    return Clip("dive", [nail.frame(50, wind(beat)) for beat in (0, 1)])


def kindle() -> Clip:
    """It tosses an ember to the lamp, watches it catch, and cheers. A hop would hide the flame."""
    toss = Pose(
        head="hang", eyes="up", torso="narrow", arms=("back", "high"), lean=(0, -1), shoulders=(-4, 5)
    )
    watch = replace(toss, head="rest", torso="rest", arms=("back", "raised"), lean=(-1, 0))
    blown = replace(watch, head="stream", eyes="happy", torso="flutter", lean=(-2, 0))
    gesture = [toss.frame(130), watch.frame(90), blown.frame(110)]
    cheer = [replace(CROUCH, eyes="happy").frame(90), *win().frames[-2:]]
    return Clip("kindle", [*gesture, *cheer], loop_from=len(gesture) + 1)


def sheet() -> Sheet:
    clips = [idle(), run(), *airborne(), land(), slide(), *dashes(), *strikes(), death(), win()]
    return Sheet("hero", (80, 72), (40, 52), [*clips, strike_up(), glide(), dive(), kindle(), *swimming()])


SHEETS = (sheet,)
