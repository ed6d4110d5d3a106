# shellcheck shell=bash
# Set-up shared by the scripts beside this file. Every step says what it is about to install, and
# does nothing the second time. Standard input and output are left for the command that follows.

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
venv=$root/.venv
uv_home=$root/.cache/uv

say() { printf '%s\n' "$*" >&2; }
die() { say "$*"; exit 1; }
set_up_failed() { die "Set-up failed. Check the internet connection and the messages above, then try again."; }
aside() { "$@" </dev/null >&2; }

# A stamp records that a step was done, and for which inputs.
is_stamped() { [[ -x $venv/bin/python && $(cat "$venv/.stamp-$1" 2>/dev/null) == "$2" ]]; }
stamp() { printf '%s\n' "$2" >"$venv/.stamp-$1"; }

lock_fingerprint() {
    {
        echo "$root"
        readlink -f "$venv/bin/python" || true
        cat "$root/pyproject.toml" "$root"/requirements/*.txt "$root/scripts/setup.sh"
    } | cksum
}

require_supported_machine() {
    [[ $(uname -s) == Linux ]] || die "This script is for Linux. See docs/install.md for other systems."
    [[ $(getconf LONG_BIT) == 64 ]] ||
        die "voicehost needs a 64-bit system. On a Pi, install 64-bit Raspberry Pi OS."
    [[ -w $root ]] || die "Cannot write to $root. Clone voicehost into a folder of your own."
}

# The compiler and headers are for evdev, which has no wheels; flite speaks for the demo's players;
# alsa-utils has amixer, which turns a card's own volume.
play_packages() {
    echo ca-certificates python3 python3-venv python3-dev gcc libc6-dev
    echo alsa-utils libatomic1 libespeak-ng1 libportaudio2 libspeexdsp1 flite
    # PortAudio reaches a desktop's sound server through these. They are large, and a bare Pi has none.
    # Where both are installed, the first reaches either server, and the second would remove PulseAudio.
    if command -v pulseaudio >/dev/null; then
        echo libasound2-plugins
    elif command -v pipewire >/dev/null; then
        echo pipewire-alsa
    fi
}

install_packages() {
    local package missing=() as_root=()
    if ! command -v apt-get >/dev/null; then
        say "This system has no apt. If a step fails, install its equivalents of: $*"
        return 0
    fi
    for package in "$@"; do
        dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null |
            grep -qx installed || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    ((EUID == 0)) || as_root=(sudo)
    say "Installing system packages with ${as_root[*]:+sudo }apt-get: ${missing[*]}"
    local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120)
    # One broken source fails the update, yet the packages may still install.
    aside "${apt[@]}" update || true
    aside "${apt[@]}" install --yes --no-install-recommends -o Dpkg::Use-Pty=0 "${missing[@]}" && return 0
    say "They could not be installed. As root, run: apt-get install ${missing[*]}"
    return 1
}

# The system's Python comes first: its headers have just been installed, and a service can reach it.
find_python() {
    local python
    for python in /usr/bin/python3 python3 python3.{14,13,12,11}; do
        "$python" -c "import sys; assert sys.version_info >= ($1); print(sys.executable)" 2>/dev/null &&
            return 0
    done
    return 1
}

uv() { "$uv_home/bin/uv" --directory "$root" "$@"; }

install_uv() {
    local python
    cmp -s "$root/requirements/uv.txt" "$uv_home/installed.txt" && return 0
    python=$(find_python "3, 8") || { say "No Python 3.8 or newer was found."; return 1; }
    say "Installing uv, which installs the rest, into $uv_home"
    aside "$python" -m venv --clear "$uv_home" &&
        aside "$uv_home/bin/python" -m pip install --quiet --disable-pip-version-check --retries 1 \
            --require-hashes -r "$root/requirements/uv.txt" &&
        cp "$root/requirements/uv.txt" "$uv_home/installed.txt"
}

create_environment() {
    local python
    # An environment holds its own path, so one that has been moved is made again.
    "$venv/bin/python" -c "import sys; assert sys.version_info >= (3, 11)" 2>/dev/null &&
        grep -qsF "$venv" "$venv/bin/activate" && return 0
    if ! python=$(find_python "3, 11"); then
        say "This system's Python is older than 3.11. Installing Python 3.11 with uv, for this user only."
        python=3.11
    fi
    aside uv venv --quiet --clear --python "$python" "$venv"
}

pip_install() {
    aside uv pip install --quiet --python "$venv/bin/python" --compile-bytecode --no-build-isolation "$@"
}

# Takes the names of files in requirements/.
install_locked() {
    local name files=()
    for name in "$@"; do files+=(-r "requirements/$name.txt"); done
    pip_install --require-hashes "${files[@]}"
}

install_voicehost() {
    install_uv && create_environment || return 1
    say "Installing voicehost and the Python packages in requirements/play.txt into $venv"
    install_locked build && install_locked play && pip_install --no-deps --editable .
}

set_up_for_tests() {
    local packages
    require_supported_machine
    mapfile -t packages < <({ play_packages; printf '%s\n' "$@"; } | xargs -n 1 | sort -u)
    install_packages "${packages[@]}" || exit 1
    if ! is_stamped test "$(lock_fingerprint)"; then
        install_voicehost || set_up_failed
        say "Installing Piper and the tools in requirements/test.txt"
        install_locked play piper test || set_up_failed
        aside uv pip check --quiet --python "$venv/bin/python" ||
            die "requirements/ does not match pyproject.toml. Run scripts/lock."
        stamp test "$(lock_fingerprint)"
    fi
    (cd "$root" && "$venv/bin/python" -m tests.support.model >/dev/null) ||
        die "The tests' models could not be fetched. Check the internet connection, then try again."
}
