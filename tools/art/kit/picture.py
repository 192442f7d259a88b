"""A big picture, built up from lit solids, back to front.

Each pixel holds a ramp and a place on it, and gets its colour only at the end. So a later solid can shade
an earlier one, and moss or soot can take over a surface without flattening it. A `tone` is in ramp steps.
"""

import numpy as np

from kit import forms
from kit.cel import Cel
from kit.materials import STEPS, Material
from kit.noise import Field, blurred, noise
from kit.palette import Colour
from kit.shapes import Shape, box, oval, placed, polar

PLAIN = 3.4


class Picture:
    def __init__(self, reach: int = 340) -> None:
        self._frame = box(-reach, -reach, reach, reach)
        self._ramps: list[tuple[Colour, ...]] = [("000000",) * STEPS]
        self._ramp = np.zeros(self._frame.mask.shape, np.uint8)
        self._light = np.zeros(self._frame.mask.shape)
        self._up = np.zeros(self._frame.mask.shape)

    def ball(self, shape: Shape, material: Material, tone: float = 0) -> None:
        """A solid as round as its outline allows."""
        shape = shape.padded(1)
        self._solid(shape, forms.inflated(shape.mask), material, tone)

    def column(self, shape: Shape, material: Material, tone: float = 0) -> None:
        """A solid that is round from side to side."""
        shape = shape.padded(1)
        self._solid(shape, forms.upright(shape.mask), material, tone)

    def log(self, shape: Shape, material: Material, tone: float = 0) -> None:
        """A solid that is round from top to bottom."""
        shape = shape.padded(1)
        self._solid(shape, forms.lying(shape.mask), material, tone)

    def slab(self, shape: Shape, material: Material, tone: float = 0, bevel: int = 1) -> None:
        """A flat solid, a little lighter towards its upper left."""
        shape = shape.padded(bevel + 1)
        x, y = shape.grid()
        slope = (y - shape.bottom) / shape.mask.shape[0] - (x - shape.left) / shape.mask.shape[1]
        self._solid(shape, forms.bevelled(shape.mask, bevel), material, tone + slope * 0.7)

    def hollow(self, shape: Shape, material: Material, tone: float = -1) -> None:
        """A dish or a niche."""
        shape = shape.padded(1)
        right, up, out, height = forms.inflated(shape.mask)
        light = forms.lighting(forms.Surface(-right, -up, out, height), 0) * 0.7
        self._set(shape, material, light + tone + _texture(material, *shape.grid()))

    def flat(self, shape: Shape, material: Material, tone: float = 0, top: float | None = None) -> None:
        """Neither lit nor casting a shadow. It may fade to another tone at its top."""
        x, y = shape.grid()
        fade = (y - shape.bottom) / shape.mask.shape[0] * (0 if top is None else top - tone)
        self._set(shape, material, tone + fade + _texture(material, x, y))

    def luminous(self, shape: Shape, material: Material, edge: float = 0, core: float = 3.6) -> None:
        """Lit from inside, like a flame."""
        shape = shape.padded(1)
        height = forms.inflated(shape.mask).height
        depth = height / (height.max() or 1)
        self._set(shape, material, edge + depth * depth * (core - edge) + _texture(material, *shape.grid()))

    def shade(self, shape: Shape, tone: float, soft: int = 0) -> None:
        """Darkens or lightens what is already there."""
        shape = shape.padded(soft)
        self._light[self._window(shape)] += blurred(shape.mask * 1.0, soft) * tone

    def carve(self, shape: Shape, depth: float = 2) -> None:
        """Cuts a groove, whose lower lip catches the light."""
        self.shade(shape, -depth)
        self.shade(shape.at(1, -1) - shape, depth / 2)

    def light(self, x: float, y: float, radius: float, tone: float) -> None:
        disc = oval(x, y, radius)
        u, v = disc.grid()
        distance = np.sqrt((u - x) * (u - x) + (v - y) * (v - y))
        self._light[self._window(disc)] += np.maximum(1 - distance / radius, 0) * tone

    def dye(self, shape: Shape, material: Material, tone: float = 0) -> None:
        """Changes the colour of what is there, and keeps its form."""
        window = self._window(shape)
        mask = shape.mask & (self._ramp[window] > 0)
        self._ramp[window][mask] = self._index(material)
        self._light[window][mask] += tone

    def cut(self, shape: Shape) -> None:
        self._ramp[self._window(shape)][shape.mask] = 0

    def coat(self, material: Material, amount: float = 0.5, within: Shape | None = None) -> None:
        """Lays moss, snow or dust in patches on what faces upwards, and lets it run down a little."""
        shape = self.outline() & within if within else self.outline()
        x, y = shape.grid()
        lies = shape.where(self._up[self._window(shape)] + noise(x / 16, y / 12, 6) * 1.6 > 1.2 - amount)
        run = noise(x / 2, y / 30, 7)
        patch = lies
        for drop in range(1, 6):
            patch |= lies.at(0, -drop) & shape.where(run > drop * 0.11 - 0.35)
        patch &= shape
        self.shade(patch.at(0, -1) - patch, -0.8)
        self.dye(patch, material)
        self._light[self._window(patch)] += patch.mask * _texture(material, *patch.grid())

    def stain(self, material: Material, amount: float, within: Shape | None = None) -> None:
        """Streaks of rust or verdigris."""
        shape = self.outline() & within if within else self.outline()
        x, y = shape.grid()
        streaks = noise(x / 13, y / 20, 8) + noise(x / 2.5, y / 9, 9) * 0.45
        self.dye(shape & shape.where(streaks > 0.5 - amount), material)

    def stamp(self, other: "Picture", x: float, y: float, turn: float = 0) -> None:
        """Lays another picture on this one, with its pivot at (x, y), turned anticlockwise."""
        source = other.outline()
        corners = [(u, v) for u in (source.left, source.right) for v in (source.bottom, source.top)]
        xs, ys = zip(*placed(corners, x, y, turn), strict=True)
        area = box(min(xs), min(ys), max(xs), max(ys))
        gx, gy = area.grid()
        cos, sin = polar(1, turn)
        u, v = (gx - x) * cos + (gy - y) * sin, (gy - y) * cos - (gx - x) * sin
        mask = source.covers(u, v)
        self._cast(area.where(mask))
        taken = tuple(np.floor(axis[mask]).astype(int) - other._frame.left for axis in (v, u))
        ramps = np.array([0] + [self._index(Material(ramp)) for ramp in other._ramps[1:]])
        window = self._window(area)
        self._ramp[window][mask] = ramps[other._ramp[taken]]
        self._light[window][mask], self._up[window][mask] = other._light[taken], other._up[taken]

    def outline(self) -> Shape:
        """All that is painted so far."""
        painted = self._ramp > 0
        rows, columns = np.flatnonzero(painted.any(1)), np.flatnonzero(painted.any(0))
        if not rows.size:
            return Shape(0, 0, np.zeros((1, 1), bool))
        mask = painted[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
        return Shape(self._frame.left + int(columns[0]), self._frame.bottom + int(rows[0]), mask)

    def cel(self) -> Cel:
        """The finished pixels, with a rim of light on the upper left of all that is thick enough."""
        shape = self.outline()
        rim = (shape - (shape.at(1, 0) & shape.at(0, -1))) & shape.at(-2, 2)
        window = self._window(shape)
        step = np.clip(np.floor(self._light[window] + rim.mask + PLAIN + 0.5), 0, STEPS - 1).astype(int)
        colours = np.array(self._ramps, object)[self._ramp[window], step]
        return as_cel(shape, colours[shape.mask].tolist())

    def _solid(self, shape: Shape, surface: forms.Surface, material: Material, tone: float | Field) -> None:
        x, y = shape.grid()
        # Bending the texture with the surface makes courses and planks wrap round it.
        grain = _texture(material, x + surface.right * np.abs(surface.right) * 3, y + surface.height * 0.14)
        self._cast(shape)
        self._set(shape, material, forms.lighting(surface, material.shine) + grain + tone)
        self._up[self._window(shape)][shape.mask] = surface.up[shape.mask]

    def _cast(self, shape: Shape) -> None:
        self.shade(shape.at(1, -1) | shape.at(0, -1) | shape.at(1, 0), -0.8)
        drop = min(min(shape.mask.shape) // 6, 4)
        self.shade(shape.at(drop // 2, -drop), -0.6)

    def _set(self, shape: Shape, material: Material, light: Field) -> None:
        window = self._window(shape)
        self._ramp[window][shape.mask] = self._index(material)
        self._light[window][shape.mask] = light[shape.mask]
        self._up[window][shape.mask] = -1

    def _index(self, material: Material) -> int:
        if material.ramp not in self._ramps:
            self._ramps.append(material.ramp)
        return self._ramps.index(material.ramp)

    def _window(self, shape: Shape) -> tuple[slice, slice]:
        reach = self._frame.right
        return slice(shape.bottom + reach, shape.top + reach), slice(shape.left + reach, shape.right + reach)


def as_cel(shape: Shape, colours: list[Colour]) -> Cel:
    """Gives a shape's pixels these colours, row by row from the bottom."""
    rows, columns = np.nonzero(shape.mask)
    places = zip((columns + shape.left).tolist(), (-1 - shape.bottom - rows).tolist(), strict=True)
    return dict(zip(places, colours, strict=True))


def _texture(material: Material, x: Field, y: Field) -> Field:
    return material.texture(x, y) if material.texture else np.zeros(x.shape)
