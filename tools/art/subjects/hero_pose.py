"""Puts the hero's parts together into one frame."""

from dataclasses import dataclass

from kit.cel import Cel, Point, moved, outlined, recoloured, stacked
from kit.palette import CLOAK, SKIN
from kit.sheet import Frame
from subjects.hero_parts import ARMS, BLADES, EYES, FAR, HEADS, LEGS, TORSOS, WRAP


@dataclass(frozen=True)
class Pose:
    """Which parts to use. Pairs are (near, far); offsets are from standing at rest."""

    head: str = "rest"
    eyes: str = "open"
    torso: str = "rest"
    arms: tuple[str, str] = ("down", "down")
    legs: tuple[str, str] = ("stand", "stand")
    # Moves everything. A planted leg must be `shift[1]` rows shorter than 6 to stay on the ground.
    shift: Point = (0, 0)
    # Moves the head, and the shoulders half as far.
    lean: Point = (0, 0)
    hips: Point = (-4, 1)
    shoulders: Point = (-4, 3)
    blade: str | None = None

    def frame(self, ms: int, effect: Cel | None = None) -> Frame:
        lean_x, lean_y = self.lean
        chest = int(lean_x / 2)
        near_arm = moved(ARMS[self.arms[0]], self.shoulders[0] + chest, -11 + lean_y)
        far_arm = moved(ARMS[self.arms[1]], self.shoulders[1] + chest, -11 + lean_y)
        torso = moved(TORSOS[self.torso], -6, -12)
        trunk = stacked(
            recoloured(far_arm, FAR),
            moved(recoloured(LEGS[self.legs[1]], FAR), self.hips[1], -7),
            moved(LEGS[self.legs[0]], self.hips[0], -7),
            # A second copy stretches the chest up to a raised head.
            moved(torso, 0, min(lean_y, 0)),
            torso,
        )
        head = moved(HEADS[self.head] | moved(EYES[self.eyes], 7, 5), -9 + lean_x, -24 + lean_y)
        neck = (-5 + chest, -14 + lean_y)
        # A shadow parts the near arm from the cloak; a full outline would bury so small a chest.
        crease = {at: CLOAK[1] for at in moved(near_arm, 0, 1) if trunk.get(at) in CLOAK[2:]}
        body = outlined(stacked(trunk, crease, head, moved(WRAP, *neck), near_arm, self._blade(near_arm)))
        dx, dy = self.shift
        return Frame(stacked(effect or {}, moved(body, dx, dy)), ms, {"neck": (neck[0] + dx, neck[1] + dy)})

    def _blade(self, arm: Cel) -> Cel:
        if self.blade is None:
            return {}
        return moved(BLADES[self.blade], *min(at for at, colour in arm.items() if colour in SKIN))
