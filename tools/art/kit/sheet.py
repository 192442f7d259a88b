"""What a subject hands over: clips of timed frames on a canvas."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from kit.cel import Cel, Point, bounds

TICKS_PER_SECOND = 60


@dataclass(frozen=True)
class Frame:
    cel: Cel
    ms: int
    # Named pixels that the game attaches things to; each is exported as a slice.
    marks: Mapping[str, Point] = field(default_factory=dict)


@dataclass(frozen=True)
class Clip:
    name: str
    frames: Sequence[Frame]
    once: bool = False
    loop_from: int | None = None


@dataclass(frozen=True)
class Sheet:
    name: str
    canvas: Point
    pivot: Point
    clips: Sequence[Clip]

    @property
    def frames(self) -> list[Frame]:
        return [frame for clip in self.clips for frame in clip.frames]


def fitted(name: str, *clips: Clip) -> Sheet:
    """A sheet whose canvas just holds every frame and the pivot, which is centred across it."""
    boxes = [bounds(frame.cel) for clip in clips for frame in clip.frames]
    half = max(max(-left, left + width) for left, _, width, _ in boxes)
    above = max(-top for _, top, _, _ in boxes)
    below = max(0, *(top + height for _, top, _, height in boxes))
    return Sheet(name, (2 * half, above + below), (half, above), clips)


def still(name: str, cel: Cel) -> Clip:
    return Clip(name, [Frame(cel, 1000)])


def looped(name: str, cels: Sequence[Cel], ms: int) -> Clip:
    return Clip(name, [Frame(cel, ms) for cel in cels])


def timed(name: str, ticks: int, cels: Sequence[Cel], once: bool = True) -> Clip:
    """Spreads cels evenly over a length that the rules fix. Repeat a cel to hold it."""
    frames: list[Frame] = []
    for i, cel in enumerate(cels):
        start, end = (n * ticks * 1000 // (TICKS_PER_SECOND * len(cels)) for n in (i, i + 1))
        held = frames.pop().ms if frames and frames[-1].cel == cel else 0
        frames.append(Frame(cel, held + end - start))
    return Clip(name, frames, once)
