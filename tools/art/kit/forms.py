"""Guesses the surface of a solid from its outline, so that a flat mask can be lit."""

from typing import NamedTuple

import numpy as np

from kit.noise import Field, blurred
from kit.shapes import Mask


class Surface(NamedTuple):
    """Which way each pixel faces, and how far it stands out. The masks given must have a clear margin."""

    right: Field
    up: Field
    out: Field
    height: Field


def _surface(right: Field, up: Field, out: Field, height: Field) -> Surface:
    length = np.sqrt(right * right + up * up + out * out) + 1e-9
    return Surface(right / length, up / length, out / length, height)


def _membrane(mask: Mask) -> Field:
    """The height of a skin held at the outline and pushed from behind, worked out at half size first."""
    rows, columns = mask.shape
    height: Field = np.zeros(mask.shape)
    if min(rows, columns) > 7:
        coarse = _membrane(np.pad(mask[:-1:2, :-1:2] & mask[1::2, 1::2], 1))[1:, 1:]
        height = coarse.repeat(2, 0).repeat(2, 1)[:rows, :columns] * 4 * mask
    inner = mask[1:-1, 1:-1] / 5
    for _ in range(14):
        near = height[:-2, 1:-1] + height[2:, 1:-1] + height[1:-1, :-2] + height[1:-1, 2:]
        height[1:-1, 1:-1] = (near + height[1:-1, 1:-1] + 1) * inner
    return height


def _slopes(height: Field) -> tuple[Field, Field]:
    right, up = np.zeros(height.shape), np.zeros(height.shape)
    right[:, 1:-1], up[1:-1] = (height[:, :-2] - height[:, 2:]) / 2, (height[:-2] - height[2:]) / 2
    return right, up


def inflated(mask: Mask) -> Surface:
    skin = _membrane(mask)
    height = np.sqrt(skin) * 1.15
    return _surface(*_slopes(skin), height, height)


def bevelled(mask: Mask, width: int) -> Surface:
    right, up = _slopes(blurred(mask * 1.0, width - 1) * (1 + width))
    return _surface(right, up, np.ones(mask.shape), np.zeros(mask.shape))


def upright(mask: Mask) -> Surface:
    """Each run of pixels in a row is a slice of a cylinder."""
    x = np.arange(mask.shape[1]) * np.ones(mask.shape)
    start = np.maximum.accumulate(np.where(mask, 0, x), axis=1)
    end = np.minimum.accumulate(np.where(mask, mask.shape[1], x)[:, ::-1], axis=1)[:, ::-1]
    right = x - (start + end) / 2
    height = np.sqrt((x - start) * (end - x))
    ends = _slopes(mask * 1.0)[1] * height
    return _surface(right, ends, height, height)


def lying(mask: Mask) -> Surface:
    up, right, out, _ = upright(mask.T)
    return Surface(right.T, up.T, out.T, np.zeros(mask.shape))


def lighting(surface: Surface, shine: float) -> Field:
    """Steps lighter than a flat face, under a light from the upper left and a faint one from opposite."""
    right, up, out, _ = surface
    facing = up * 0.56 - right * 0.6 + out * 0.57
    bounce = np.maximum(-0.12 - facing, 0) * 2.6
    gleam = (facing > 0.8) * (up * 0.25 - right * 0.42 + out * 0.87 > 0.945)
    return np.asarray(np.maximum((facing - 0.57) * 3.8, -2.3) + np.minimum(bounce, 1) + gleam * shine)
