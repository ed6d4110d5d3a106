"""Checks of things that voice play can do without, so none of them is worse than a warning."""

import errno
import os
import shutil
import socket
from ipaddress import ip_address
from pathlib import Path
from tempfile import TemporaryFile

import ifaddr

from voicehost.app.doctor.examination import Bench
from voicehost.app.doctor.findings import Finding, combined, ok, warning
from voicehost.app.saves_preview import host_is_running, preview_saves
from voicehost.keypad.numpad_list import list_keypads
from voicehost.web.addresses import best_address

LEAST_FREE_MB = 50


def check_running_host(bench: Bench) -> Finding:
    bench.host_running = host_is_running(bench.settings.data_path)
    if not bench.host_running:
        return ok("No host is using this data folder.")
    return warning(
        "A host is already running with this data folder. It may be holding the best speaker and "
        "microphone, and the sound check would talk over it.",
        "Stop it, and run this again. For the service, run: sudo systemctl stop voicehost.",
    )


def check_data_folder(bench: Bench) -> Finding:
    folder = bench.settings.data_path.absolute()
    findings = [ok(f"Saves, decks and downloads go in {folder}.")]
    if os.environ.get("SUDO_USER") and os.geteuid() == 0:
        detail = "This was run with sudo, so it has checked root's folders and permissions."
        findings.append(warning(detail, "Run it without sudo."))
    try:
        findings += _space(folder / "saves")
        findings += _saves(bench, folder)
    except OSError as error:
        detail = f"It cannot be used, so no game would be saved: {error.strerror}."
        remedy = "Make it a folder that this user owns, or choose another with --data-dir."
        findings.append(warning(detail, remedy))
    return combined(findings)


def _space(folder: Path) -> list[Finding]:
    nearest = next(each for each in (folder, *folder.parents) if os.path.lexists(each))
    with TemporaryFile(dir=nearest, buffering=0) as probe:
        probe.write(b"voicehost")
    free = shutil.disk_usage(nearest).free // 1_000_000
    if free < LEAST_FREE_MB:
        return [warning(f"Only {free} megabytes are free.", "Make some room on that disk.")]
    return []


def _saves(bench: Bench, folder: Path) -> list[Finding]:
    saves = preview_saves(folder)
    bench.remembered_speaker = saves.speaker
    findings = [ok(f"Unfinished games: {saves.games}.")]
    if bench.host_running:  # a copy taken in mid-write could look damaged
        return findings
    for file, why in saves.unreadable.items():
        if why == "newer":
            findings.append(warning(f"{file} is from a newer voicehost.", "Upgrade to open it."))
        elif why == "behind":
            remedy = "Play goes on from an earlier point. If it happens again, replace the disk."
            findings.append(warning(f"{file} has lost its latest moves.", remedy))
        elif why == "unsure":
            remedy = "Check the scores on resuming. If it happens again, replace the disk."
            findings.append(warning(f"{file} is damaged, so the latest moves may be lost.", remedy))
        else:
            remedy = "None is needed: the host leaves it alone, and uses the last good copy if any."
            findings.append(warning(f"{file} is damaged.", remedy))
    return findings


def check_keypad(bench: Bench) -> Finding:
    wanted = bench.settings.keypad.device
    keypads = list_keypads(wanted)
    if denied := [keypad for keypad in keypads if not keypad.permitted]:
        return warning(
            f'This user may not read "{denied[0].name}", so it would work only through a terminal '
            "or the service.",
            "Run: sudo adduser $USER input. Then log in again.",
        )
    if keypads:
        return ok(" ".join(f'"{keypad.name}" can be read.' for keypad in keypads))
    if wanted == "off":
        return ok("USB keypads are turned off in the settings.")
    if wanted == "auto":
        return ok("No USB keypad was found. A terminal's keys or phones will do instead.")
    return warning(
        f'No keypad has "{wanted}" in its name.', 'Plug it in, or set keypad.device to "auto".'
    )


def check_network(bench: Bench) -> Finding:
    """Lists the interfaces and opens the port for a moment. It connects to nothing."""
    web = bench.settings.web
    if not web.enabled:
        return ok("The phone and TV pages are turned off in the settings.")
    interfaces = [
        (adapter.nice_name, found.ip)
        for adapter in ifaddr.get_adapters()
        for found in adapter.ips
        if isinstance(found.ip, str) and not ip_address(found.ip).is_loopback
    ]
    findings = [ok(f"{name} has the address {address}.") for name, address in interfaces]
    family = socket.AF_INET6 if ":" in web.bind else socket.AF_INET
    try:
        with socket.create_server((web.bind, web.port), family=family) as server:
            bound = server.getsockname()[0]
    except (OSError, TypeError, ValueError) as error:
        return combined([*findings, _port_problem(bench, getattr(error, "errno", None))])
    return combined([*findings, reach(bound, web.port, interfaces)])


def reach(bound: str, port: int, interfaces: list[tuple[str, str]]) -> Finding:
    if ip_address(bound).is_loopback:
        detail = f"The pages would be served on {bound}, which no phone can reach."
        return warning(detail, 'For phones, set web.bind to "0.0.0.0".')
    if not interfaces:
        detail = "This machine is on no network, so phones cannot join."
        return warning(detail, "For phones, join a Wi-Fi network, or make this machine a hotspot.")
    address = best_address(interfaces) if ip_address(bound).is_unspecified else bound
    where = f"port {port}, which is free" if port else "a port chosen at each start"
    return ok(f"Phones would join at {address}, on {where}.")


def _port_problem(bench: Bench, number: int | None) -> Finding:
    web = bench.settings.web
    if number == errno.EADDRINUSE and bench.host_running:
        return ok(f"Port {web.port} is in use, probably by the running host.")
    if number in (errno.EADDRINUSE, errno.EACCES):
        state = "in use" if number == errno.EADDRINUSE else "reserved"
        return warning(
            f"Port {web.port} is {state}, so there would be no phone pages.",
            "Set web.port to another number above 1023.",
        )
    return warning(
        f"{web.bind!r} is not an address of this machine, so there would be no phone pages.",
        'Set web.bind to "0.0.0.0".',
    )
