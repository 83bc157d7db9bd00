"""Opens inlined SVGs in browsers, and compares them with Tacho's PNGs. Run it through Scripts/check-readers."""

import html
import io
import json
import os
import re
import subprocess
import sys
from pathlib import Path

from PIL import Image, ImageChops, ImageFilter

TACHO = sys.argv[1]
FOLDER = Path(sys.argv[2])
SIDE = 300
HOSTILE_LABEL = "</svg><script>document.title='ran'</script>"
BANDS = ["--band", "60:80:warning", "--band", "80::critical"]
GAUGES = [
    ["gauge", "72", "--style", "dial", "--label", "Boiler", *BANDS],
    ["gauge", "35", "--style", "arc", "--label", "Pump", *BANDS],
    ["gauge", "90", "--style", "ring", "--label", "Tank"],
    ["gauge", "15", "--style", "dial", "--label", "Kettle", "--svg-text", "live"],
    ["gauge", "50", "--style", "linear", "--label", HOSTILE_LABEL, "--svg-text", "live"],
]
# Each is shown at its last frame, which uses clips, gradients or filters that a frame now hidden was the first to use.
ANIMATED_STYLES = ["tank", "steel", "glow", "linear"]
# With these, Firefox resolves no name and sends nothing of its own.
FIREFOX_SETTINGS = {"network.dns.disabled": True, "network.proxy.type": 0, "toolkit.telemetry.enabled": False}
REPORT = """<script>
const found = text => { getSelection().removeAllRanges(); return window.find(text); };
const facts = {
    svgs: document.querySelectorAll("body > svg").length, scripts: document.scripts.length, title: document.title,
    findsLive: found("Kettle"), findsHostile: found("</svg><" + "script>"),
};
getSelection().removeAllRanges();
document.body.dataset.facts = JSON.stringify(facts);
</script>"""


def draw(arguments: list[str], *more: str) -> bytes:
    command = [TACHO, *arguments, "--size", f"{SIDE}x{SIDE}", *more, "-o", "-"]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout


def chromium(page: Path, is_dark: bool, action: str) -> str:
    """The page is a local file, and no host's name can be resolved."""
    command = [
        *("chromium", "--headless", "--no-sandbox", "--disable-gpu", "--hide-scrollbars", "--disable-lcd-text"),
        *("--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND"),
        f"--user-data-dir={FOLDER / 'profile'}",
        f"--window-size={SIDE * len(GAUGES) + 50},{SIDE + 300}",
        f"--blink-settings=preferredColorScheme={0 if is_dark else 1}",
    ]
    return subprocess.run(
        [*command, action, page.as_uri()], check=True, capture_output=True, text=True, timeout=120
    ).stdout


def firefox(page: Path, shot: Path) -> None:
    profile = FOLDER / "firefox"
    profile.mkdir(exist_ok=True)
    settings = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in FIREFOX_SETTINGS.items())
    (profile / "user.js").write_text("".join(settings))
    command = ["firefox-esr", "--headless", "--no-remote", "--profile", str(profile), "--screenshot", str(shot)]
    size = f"--window-size={SIDE * len(ANIMATED_STYLES) + 50},{SIDE + 50}"
    environment = {**os.environ, "HOME": str(profile)}
    subprocess.run([*command, size, page.as_uri()], check=True, capture_output=True, timeout=180, env=environment)


def share_that_differs(first: Image.Image, second: Image.Image, least_width: int = 1) -> float:
    """Differences that are narrower than `least_width` pixels do not count."""
    difference = ImageChops.difference(first.convert("RGB"), second.convert("RGB")).convert("L")
    if least_width > 1:
        difference = difference.filter(ImageFilter.MinFilter(least_width))
    return float(sum(difference.histogram()[64:])) / SIDE**2


def compare(page: Path, theme: str, ground: str) -> None:
    shot = FOLDER / f"{theme}.png"
    chromium(page, theme == "dark", f"--screenshot={shot}")
    for index, arguments in enumerate(GAUGES):
        own = FOLDER / "own.png"
        own.write_bytes(draw(arguments, "--theme", theme, "--background", ground, "--format", "png"))
        share = share_that_differs(Image.open(shot).crop((index * SIDE, 0, (index + 1) * SIDE, SIDE)), Image.open(own))
        print(f"{theme} {arguments[3]}: {share:.2%} of the pixels differ")
        # A browser sets live text in its own way.
        assert share < (0.01 if "live" in arguments else 0.001)


def compare_animations() -> None:
    calls = [["gauge", "--style", style, "--animate", "10,80", "--fps", "4", *BANDS] for style in ANIMATED_STYLES]
    svgs = "".join(draw(call, "--format", "svg").decode() for call in calls)
    stop = "for (const svg of document.querySelectorAll('svg')) { svg.pauseAnimations(); svg.setCurrentTime(0.9); }"
    page = FOLDER / "animated.html"
    page.write_text(
        f"<!doctype html><meta charset=utf-8><body style='margin:0;display:flex'>{svgs}<script>{stop}</script>"
    )
    shots = {browser: FOLDER / f"{browser}.png" for browser in ("Chromium", "Firefox")}
    chromium(page, False, f"--screenshot={shots['Chromium']}")
    firefox(page, shots["Firefox"])
    for index, call in enumerate(calls):
        own = Image.open(io.BytesIO(draw(call, "--background", "white", "--format", "png")))
        own.seek(3)
        for browser, shot in shots.items():
            shown = Image.open(shot).crop((index * SIDE, 0, (index + 1) * SIDE, SIDE))
            # Browsers move the straight edges of a clip to whole pixels.
            share = share_that_differs(shown, own, least_width=3)
            print(f"{browser} {call[2]}: {share:.2%} of the pixels differ")
            assert share < 0.0001


def main() -> None:
    svgs = [draw(arguments, "--theme", "auto", "--format", "svg").decode() for arguments in GAUGES]
    style = "body{margin:0;display:flex;background:#fff}@media (prefers-color-scheme:dark){body{background:#14181f}}"
    page = FOLDER / "page.html"
    page.write_text(
        f"<!doctype html><meta charset=utf-8><title>page</title><style>{style}</style>{''.join(svgs)}{REPORT}"
    )
    compare(page, "light", "white")
    compare(page, "dark", "#14181f")
    report = re.search(r'data-facts="([^"]*)"', chromium(page, False, "--dump-dom"))
    assert report, "the page's script did not run"
    facts = json.loads(html.unescape(report[1]))
    print(facts)
    assert facts == {"svgs": len(GAUGES), "scripts": 1, "title": "page", "findsLive": True, "findsHostile": True}
    compare_animations()


main()
