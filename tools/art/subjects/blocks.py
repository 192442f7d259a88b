"""Blocks that give way: loose sandstone that crumbles, and an jade that a strike breaks."""

from kit.cel import flashed, grid, standing
from kit.effects import ghost, shards, sheen
from kit.palette import OUTLINE, SAND, VERDIGRIS, inks
from kit.sheet import Clip, Frame, Sheet, fitted, still, timed

SANDSTONE = standing(
    grid(
        """
        k444443k4444443k
        4333332k4333332k
        3333232k3332332k
        3233321k333k221k
        322221k432k3221k
        k1111kk211k2111k
        kkkkk0kkkk0kkkk.
        k332k33332k3332k
        3222k32222k3221k
        3221k32121k2221k
        2111k2221k32211k
        k11kk1111k1111k.
        .kk322kkk332kk..
        .k2211k.k2211k..
        ..k11k...k11k...
        ...kk.....kk....
        """,
        inks("01234", SAND) | {"k": OUTLINE},
    )
)
JADE = standing(
    grid(
        """
        kkkkkkkkkkkkkkkk
        k44444433333332k
        k43333333222k21k
        k4322222222k410k
        k432332221k4210k
        k43232221k42110k
        k332222kk421110k
        k33222k44k11110k
        k3322k4432k1110k
        k32kk42k3k3kk10k
        k3k44211k3113k0k
        k322211k3111210k
        k32111k31112210k
        k21111k11111110k
        k10000000000000k
        kkkkkkkkkkkkkkkk
        """,
        inks("01234", VERDIGRIS) | {"k": OUTLINE},
    )
)


def crumble() -> Sheet:
    trace = ghost({(x, y): SAND[1] for x in range(-8, 8) for y in range(-16, 0)}, SAND[1])
    shaking = []
    for i in range(10):
        # The top course only slides, so that the floor stays under the hero's feet.
        jolt, sag = 1 - i % 2 * 2, i // 4
        courses = {
            (x + (jolt if y < -10 else -jolt), y + sag * ((y >= -10) + (y >= -4)) // 2): colour
            for (x, y), colour in SANDSTONE.items()
        }
        grit = {(x, (i * 2 + x * 3) % 9): SAND[3 - x % 2] for x in (-6, -1, 4)}
        shaking.append(grit | courses)
    falling = [trace | shards(SANDSTONE, t, 3, 20) for t in (0.2, 0.4, 0.55, 0.7, 0.9)]
    forming = [trace | shards(SANDSTONE, t, 3, 0) for t in (0.9, 0.65, 0.35)]
    return fitted(
        "crumble",
        still("whole", SANDSTONE),
        timed("shake", 30, shaking, once=False),
        timed("gone", 12, [*falling, trace]),
        timed("return", 12, [*forming, flashed(SANDSTONE, SAND[3]), SANDSTONE]),
    )


def block() -> Sheet:
    gleams = [Frame(sheen(JADE, diagonal, VERDIGRIS), 60) for diagonal in range(-22, 6, 5)]
    burst = [shards(JADE, t, 13, 9) for t in (0.12, 0.3, 0.5, 0.7, 0.9)]
    struck = flashed(JADE, VERDIGRIS[4])
    return fitted(
        "block", Clip("whole", [Frame(JADE, 2200), *gleams]), timed("break", 15, [struck, *burst, {}])
    )


SHEETS = (crumble, block)
