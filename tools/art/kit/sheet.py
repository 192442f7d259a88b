"""What a subject hands over: clips of timed frames on a canvas."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from kit.cel import Cel, Point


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
