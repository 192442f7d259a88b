"""A prop: a picture, the layers in front of it that turn, sway or flicker, and the light that it gives."""

from collections.abc import Callable
from functools import wraps
from typing import NamedTuple

import numpy as np

from kit.cel import Cel, Point, moved
from kit.noise import Field, blurred
from kit.palette import Colour
from kit.picture import Picture, as_cel
from kit.shapes import Shape, oval, union
from kit.sheet import Clip, Frame, Sheet, fitted

GLOW_BANDS = 7
_DITHER = np.array([[0.125, 0.625], [0.875, 0.375]])


class _Layer(NamedTuple):
    kind: str
    pictures: list[Picture]
    ms: int = 1000
    axle: Point | None = None


class Prop(Picture):
    def __init__(self) -> None:
        super().__init__()
        self._layers = [_Layer("still", [self])]
        self._glows: list[tuple[Shape, Field, Colour]] = []

    def turning(self, x: int, y: int, back: bool = False) -> Picture:
        """A layer that turns about (x, y). Draw it round its own pivot."""
        return self._add(_Layer("turn-back" if back else "turn", [Picture()], axle=(x, -y)))[0]

    def swaying(self, x: int, y: int) -> Picture:
        """A layer that swings about (x, y). Draw it from its own pivot."""
        return self._add(_Layer("sway", [Picture()], axle=(x, -y)))[0]

    def front(self) -> Picture:
        """A still layer over those so far."""
        return self._add(_Layer("still", [Picture()]))[0]

    def frames(self, count: int, ms: int = 130) -> list[Picture]:
        """A layer that plays in a loop."""
        return self._add(_Layer("loop", [Picture() for _ in range(count)], ms))

    def halo(self, x: float, y: float, radius: float, colour: Colour) -> None:
        """Light that is added to the scene, of this colour at its middle."""
        disc = oval(x, y, radius)
        u, v = disc.grid()
        near = np.maximum(1 - np.sqrt((u - x) * (u - x) + (v - y) * (v - y)) / radius, 0)
        self._glows.append((disc, near * np.sqrt(near), colour))

    def gleam(self, shape: Shape, colour: Colour, spread: int = 3) -> None:
        """Added light in the form of a shape."""
        shape = shape.padded(spread)
        self._glows.append((shape, blurred(shape.mask * 1.0, spread), colour))

    def sheet(self, name: str) -> Sheet:
        layers = [layer for layer in self._layers if layer.pictures[0].outline().mask.any()]
        shape = layers[0].pictures[0].outline()
        hangs = shape.top + shape.bottom < 0

        def trimmed(cel: Cel) -> Cel:
            """The game tells what hangs from what stands by its side of the pivot, so keep to one."""
            return {at: colour for at, colour in cel.items() if (at[1] >= 0) == hangs}

        clips = []
        for number, (kind, pictures, ms, axle) in enumerate(layers):
            cels = [trimmed(moved(each.cel(), *axle) if axle else each.cel()) for each in pictures]
            frames = [Frame(cel, ms, {"axle": axle} if axle else {}) for cel in cels]
            clips.append(Clip(f"{kind}-{number}", frames))
        if self._glows:
            clips.append(Clip("glow", [Frame(trimmed(self._glow()), 1000)]))
        return fitted(name, *clips)

    def _add(self, layer: _Layer) -> list[Picture]:
        self._layers.append(layer)
        return layer.pictures

    def _glow(self) -> Cel:
        area = union(shape for shape, _, _ in self._glows)
        total = np.zeros((*area.mask.shape, 3), int)
        for shape, strength, colour in self._glows:
            x, y = (np.floor(axis).astype(int) for axis in shape.grid())
            bands = np.floor(strength * GLOW_BANDS + _DITHER[y % 2, x % 2] * 0.5 + 0.25).astype(int)
            added = bands[..., None] * np.array(list(bytes.fromhex(colour))) // GLOW_BANDS
            total[y - area.bottom, x - area.left] += added
        lit = area.where(np.asarray(total.any(2)))
        return as_cel(lit, np.minimum(total[lit.mask], 255).astype(np.uint8).tobytes().hex(" ", 3).split())


def sheets(*painters: Callable[[Prop], None]) -> list[Callable[[], Sheet]]:
    """A module's `SHEETS`. Each prop is named after its function."""

    def wrapped(paint: Callable[[Prop], None]) -> Callable[[], Sheet]:
        @wraps(paint)
        def sheet() -> Sheet:
            prop = Prop()
            paint(prop)
            return prop.sheet(paint.__name__.replace("_", "-"))

        return sheet

    return [wrapped(paint) for paint in painters]
