"""Measure the time from a jump key to its sound in the real game, on the X display in DISPLAY.

usage: latency.py GAME   (the binary; needs numpy and xdotool)

The music is rendered apart and subtracted from the capture, which leaves the effects alone. A
sample counts as heard when pace.py writes it, so the time includes that tool's 21 ms pipe.
"""

import ctypes
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

HERE = Path(__file__).resolve().parent
LEVEL = "rules: modern\ntheme: moss\no" + "........\n." * 8 + "....@...\n#########\n"
JUMP_KEYCODE = 45  # K
JUMPS = 20
RATE = 48_000
FRAME_BYTES = 4
THRESHOLD = 0.02


def jump(capture: Path) -> list[list[tuple[float, int]]]:
    """For each press, pairs of the seconds since it and the frames captured by then."""
    x11, xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(x11.XOpenDisplay(None))
    presses = []
    for _ in range(JUMPS):
        start, clock = time.monotonic(), []
        for down in (1, 0):
            xtest.XTestFakeKeyEvent(display, JUMP_KEYCODE, down, 0)
        x11.XFlush(display)
        while (since := time.monotonic() - start) < 1.003:
            clock.append((since, capture.stat().st_size // FRAME_BYTES))
            time.sleep(0.001)
        presses.append(clock)
    return presses


def main(game: str, folder: Path) -> None:
    level, capture = folder / "room.txt", folder / "sound.raw"
    level.write_text(LEVEL)
    environment = os.environ | {
        "ALSA_CONFIG_PATH": str(HERE / "asound.conf"),
        "PACE": str(HERE / "pace.py"),
        "CAPTURE": str(capture),
        "EMBERDEEP_HOME": str(folder),
    }
    with subprocess.Popen([game, "play", level], env=environment) as process:
        try:
            search = ["xdotool", "search", "--sync", "--onlyvisible", "--name", "^Emberdeep"]
            subprocess.run(search, check=True, capture_output=True, timeout=60)
            time.sleep(3)
            presses = jump(capture)
        finally:
            process.terminate()

    heard = np.fromfile(capture, "<i2")[::2] / 32768
    score = HERE / "../../assets/music/moss.score"
    wav = subprocess.check_output([game, "listen", score, "--out", "/dev/stdout"])
    music = np.frombuffer(wav, "<i2", offset=44)[::2] / 32768
    quiet = presses[0][0][1]
    spectra = [np.fft.rfft(part[:quiet], 2 * quiet) for part in (heard, music)]
    lag = int(np.argmax(np.fft.irfft(spectra[0] * spectra[1].conj())))
    effects = abs(heard - np.pad(music, (lag, 0))[: len(heard)])
    delays = []
    for clock in presses:
        pressed = clock[0][1]
        onset = pressed + int(np.argmax(effects[pressed:] > THRESHOLD))
        delays.append(next(since for since, frames in clock if frames > onset) * 1000)
    low, median, high = np.percentile(delays, [0, 50, 100])
    print(f"key to sound: median {median:.0f} ms, from {low:.0f} to {high:.0f}")
    print(f"peak {abs(heard).max():.2f}")
    print(f"left of the music {effects[quiet - RATE : quiet].max():.4f}")


with tempfile.TemporaryDirectory() as scratch:
    main(sys.argv[1], Path(scratch))
