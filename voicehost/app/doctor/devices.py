"""The sound devices and the formats that each takes, for the report."""

from typing import Any

from voicehost.app.doctor.examination import Bench
from voicehost.audio.card.choosing import Device
from voicehost.audio.card.mixer import Mixer
from voicehost.audio.card.stream_process import StreamProcess

RATES = (8_000, 16_000, 22_050, 32_000, 44_100, 48_000, 96_000)
_ROUTES = ("default", "sysdefault", "hdmi", "pulse", "pipewire")


def list_devices(bench: Bench) -> list[dict[str, Any]] | None:
    """Closes the bench's sound card, since a device that is open takes no format at all."""
    if bench.card is None or "no-portaudio" in bench.faults:
        return None
    in_use = {role: opened for role, opened in bench.card.opened.items() if opened}
    bench.card.close()
    process = StreamProcess()
    try:
        return [
            _describe(device, process)
            | {
                f"opened_as_{role}": opened.form._asdict() | {"converted": opened.converted}
                for role, opened in in_use.items()
                if opened.device.name == device.name
            }
            for device in process.scan()
            if not device.alias or device.name in _ROUTES or device.default_for
        ]
    finally:
        process.kill()


def _describe(device: Device, process: StreamProcess) -> dict[str, Any]:
    controls = [] if device.card is None else Mixer(device.card).controls()
    # A wired card's name is its maker's. Any other may be its owner's, as in "Ana's AirPods".
    impersonal = device.name != device.address or device.name in _ROUTES
    return {
        "name": device.name if impersonal else None,
        "own_rate": device.rate,
        "mixer": [control._asdict() for control in controls] or None,
        **{
            kind: {"channels": channels, "rates": process.probe(kind, device, RATES)}
            for kind, channels in device.channels.items()
            if channels
        },
    }
