# The Debian packages that Emberdeep needs, and a way to install them. Sourced by the other scripts.

GAME_PACKAGES="build-essential pkg-config libudev-dev libasound2-dev
    libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6"
TEST_PACKAGES="xvfb xdotool openbox wmctrl x11-apps x11-utils x11-xkb-utils imagemagick
    x11-xserver-utils xprintidle weston
    libvulkan1 mesa-vulkan-drivers libegl1 libgl1-mesa-dri
    umockdev gir1.2-umockdev-1.0 python3-gi"

# Installs those of the named packages that are missing. Does nothing on a system without apt.
install_missing() {
    command -v apt-get >/dev/null || return 0
    missing=
    for package in "$@"; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing="$missing $package"
    done
    [ -n "$missing" ] || return 0
    echo "Installing:$missing" >&2
    as_root=
    [ "$(id -u)" = 0 ] || as_root=sudo
    $as_root apt-get update
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends $missing
}
