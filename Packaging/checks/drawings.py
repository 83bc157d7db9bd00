"""Prepares the files that draw.sh reads, and judges those that it writes.

Usage: drawings.py prepare|judge FOLDER
"""

import base64
import io
import json
import subprocess
import sys
from pathlib import Path

from PIL import Image

# Each colour can reach the report in only one way.
COLORS = {
    "the logo's shape": (255, 0, 255),
    "the logo's text": (0, 255, 255),
    "the logo's PNG": (0, 255, 0),
    "the logo's JPEG": (0, 0, 255),
    "the JPEG": (255, 255, 0),
}
NAMES = {"windows-1252": "Œuvre größer", "utf-16": "Größe Ω", "shift_jis": "温度"}


def patch(part: str, form: str) -> bytes:
    file = io.BytesIO()
    Image.new("RGB", (64, 64), COLORS[part]).save(file, form)
    return file.getvalue()


def prepare(folder: Path) -> None:
    images = "".join(
        f'<image x="{x}" width="60" height="60" href="data:image/{form.lower()};base64,'
        + base64.b64encode(patch(f"the logo's {form}", form)).decode()
        + '"/>'
        for x, form in [(60, "PNG"), (120, "JPEG")]
    )
    shape, text = COLORS["the logo's shape"], COLORS["the logo's text"]
    (folder / "logo.svg").write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 320 60">{images}'
        f'<rect width="60" height="60" fill="rgb{shape}"/>'
        f'<text x="185" y="55" font-family="Inter" font-weight="900" font-size="64" fill="rgb{text}">'
        "HH</text></svg>"
    )
    (folder / "photo.jpg").write_bytes(patch("the JPEG", "JPEG"))
    (folder / "report.yaml").write_text(
        "{title: Größe, logo: logo.svg, data: week.xlsx, tiles: [{image: photo.jpg, alt: Yellow}, {series: '*'}]}"
    )
    (folder / "thai.yaml").write_text(f"tiles: [{{text: {'อุณหภูมิของหม้อไอน้ำ' * 20}}}]")
    (folder / "query.yaml").write_text("{data: {last: 1h}, tiles: [{label: Load, query: load}]}")
    for encoding, name in NAMES.items():
        rows = f"time,{name}\n2031-01-01T12:00Z,1\n2031-07-01T12:00Z,2\n"
        (folder / f"{encoding}.csv").write_text(rows, encoding=encoding)


def judge(folder: Path) -> None:
    picture = Image.open(folder / "report.png").convert("RGB")
    counts = picture.getcolors(picture.width * picture.height) or []
    for part, wanted in COLORS.items():
        area = sum(count for count, color in counts if max(abs(a - b) for a, b in zip(color, wanted)) < 8)
        assert area > 50, f"{part} is not drawn"
    assert "Größe" in subprocess.check_output(["pdftotext", folder / "report.pdf", "-"], text=True)
    fonts = subprocess.check_output(["pdffonts", folder / "report.pdf"], text=True).splitlines()[2:]
    assert fonts and all("Inter" in font for font in fonts), fonts
    for encoding, name in NAMES.items():
        (series,) = json.loads((folder / f"{encoding}.json").read_text())
        found = series["name"], series["from"], series["to"]
        assert found == (name, "2031-01-01T07:00:00-05:00", "2031-07-01T08:00:00-04:00"), found


if __name__ == "__main__":
    {"prepare": prepare, "judge": judge}[sys.argv[1]](Path(sys.argv[2]))
