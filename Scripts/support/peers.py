"""Draws the classic gauge with the tools that a user would pick instead of Tacho."""

import math
from collections.abc import Callable, Iterator
from pathlib import Path

import cairo
import skia
from PIL import Image
from work import Row

Color = tuple[float, float, float, float]
Point = tuple[float, float]

RED: Color = (0.7, 0, 0, 1)
GREEN: Color = (0, 0.5, 0, 1)
DISCS: list[tuple[float, Color]] = [
    (128, (0, 0.5, 1, 1)),
    (118, (1, 1, 1, 1)),
    (113, (1, 1, 1, 1)),
    (17.5, (0.9, 0.9, 0.9, 1)),
    (12.5, (0.7, 0.7, 0.7, 1)),
]
GAUGES_PER_PAGE = 12


def segments(row: Row) -> Iterator[tuple[float, float, Color]]:
    """Start and end in degrees from three o'clock, and colour."""
    for index, color in enumerate([RED, GREEN, GREEN, GREEN, RED]):
        yield 135 + 2.7 * row.edges[index], 135 + 2.7 * row.edges[index + 1], color


def lines(row: Row) -> Iterator[tuple[Point, Point, float, Color]]:
    """The ticks, then the needle."""
    for index in range(21):
        inner, width, alpha = (93, 1, 0.5) if index % 4 else (88, 2, 1)
        yield ray(index * 5, inner), ray(index * 5, 113), width, (0, 0, 0, alpha)
    yield (128, 128), ray(row.value, 256 / 3), 4, (0.7, 0.7, 0.7, 1)


def ray(value: float, radius: float) -> Point:
    angle = math.radians(135 + 2.7 * value)
    return 128 + radius * math.cos(angle), 128 + radius * math.sin(angle)


def corner(index: int) -> Point:
    return 12 + index % 3 * 190, 20 + index // 3 % 4 * 200


def draw_with_cairo(context: "cairo.Context[cairo.Surface]", row: Row) -> None:
    for radius, color in DISCS:
        context.set_source_rgba(*color)
        context.arc(128, 128, radius, 0, math.tau)
        context.fill()
    context.set_line_width(20)
    for first, last, color in segments(row):
        context.set_source_rgba(*color)
        context.arc(128, 128, 103, math.radians(first), math.radians(last))
        context.stroke()
    for start, end, width, color in lines(row):
        context.set_source_rgba(*color)
        context.set_line_width(width)
        context.move_to(*start)
        context.line_to(*end)
        context.stroke()
    text = f"{row.value:.1f}"
    context.select_font_face("Inter")
    context.set_font_size(56)
    context.set_source_rgb(0, 0, 0)
    context.move_to(128 - context.text_extents(text).x_advance / 2, 222)
    context.show_text(text)
    context.new_path()


def cairo_image(row: Row, pixels: int) -> cairo.ImageSurface:
    surface = cairo.ImageSurface(cairo.FORMAT_ARGB32, pixels, pixels)
    context: cairo.Context[cairo.Surface] = cairo.Context(surface)
    context.scale(pixels / 256, pixels / 256)
    draw_with_cairo(context, row)
    return surface


def cairo_pngs(rows: list[Row], pixels: int, folder: Path) -> None:
    for index, row in enumerate(rows):
        cairo_image(row, pixels).write_to_png(str(folder / f"{index}.png"))


def tuned_cairo_pngs(rows: list[Row], pixels: int, folder: Path) -> None:
    """Hands the pixels to Pillow at its fastest compression level."""
    for index, row in enumerate(rows):
        data = bytes(cairo_image(row, pixels).get_data())
        image = Image.frombuffer("RGBA", (pixels, pixels), data, "raw", "BGRa", 0, 1)
        image.save(folder / f"{index}.png", compress_level=1)


def cairo_pdf(rows: list[Row], pixels: int, folder: Path) -> None:
    with cairo.PDFSurface(str(folder / "all.pdf"), 595, 842) as surface:
        context: cairo.Context[cairo.Surface] = cairo.Context(surface)
        for index, row in enumerate(rows):
            context.save()
            context.translate(*corner(index))
            context.scale(0.7, 0.7)
            draw_with_cairo(context, row)
            context.restore()
            if (index + 1) % GAUGES_PER_PAGE == 0:
                context.show_page()


def cairo_scorecard(row: dict[str, str], path: Path) -> None:
    """A page like the scorecard sample's: a logo, titles, five cards with an arc and five texts each, and a footer."""

    def text(words: str, x: float, y: float, size: float, weight: cairo.FontWeight = cairo.FONT_WEIGHT_NORMAL) -> None:
        context.select_font_face("Inter", cairo.FONT_SLANT_NORMAL, weight)
        context.set_font_size(size)
        context.set_source_rgb(0.1, 0.1, 0.12)
        context.move_to(x - context.text_extents(words).x_advance / 2, y)
        context.show_text(words)
        context.new_path()

    cells = list(row.items())
    with cairo.PDFSurface(str(path), 595, 842) as surface:
        context: cairo.Context[cairo.Surface] = cairo.Context(surface)
        context.arc(540, 55, 18, 0, math.tau)
        context.fill()
        text(cells[0][1], 200, 55, 21, cairo.FONT_WEIGHT_BOLD)
        text("Service review", 200, 75, 11)
        for index, (name, value) in enumerate(cells[-5:]):
            x, y = 165 + index % 2 * 265, 220 + index // 2 * 230
            context.set_line_width(0.6)
            context.rectangle(x - 128, y - 120, 256, 220)
            context.stroke()
            context.set_line_width(14)
            for end, grey in ((390, 0.9), (300, 0.3)):
                context.set_source_rgb(grey, grey, grey)
                context.arc(x, y, 75, math.radians(150), math.radians(end))
                context.stroke()
            text(name, x, y - 100, 10.5, cairo.FONT_WEIGHT_BOLD)
            text(value, x, y + 10, 32, cairo.FONT_WEIGHT_BOLD)
            for line, note in enumerate(("0 to 100", f"target {value}", "2 better than last month")):
                text(note, x, y + 35 + 14 * line, 9)
        text("Made-up data", 297, 815, 8)


SKIA_FONT = skia.Font(skia.Typeface("Inter"), 56)


def draw_with_skia(canvas: skia.Canvas, row: Row) -> None:
    def paint(color: Color, width: float = 0) -> skia.Paint:
        style = skia.Paint.kStroke_Style if width else skia.Paint.kFill_Style
        return skia.Paint(Color4f=skia.Color4f(*color), AntiAlias=True, Style=style, StrokeWidth=width)

    for radius, color in DISCS:
        canvas.drawCircle(128, 128, radius, paint(color))
    for first, last, color in segments(row):
        canvas.drawArc(skia.Rect(25, 25, 231, 231), first, last - first, False, paint(color, 20))
    for start, end, width, color in lines(row):
        canvas.drawLine(*start, *end, paint(color, width))
    text = f"{row.value:.1f}"
    canvas.drawString(text, 128 - SKIA_FONT.measureText(text) / 2, 222, SKIA_FONT, paint((0, 0, 0, 1)))


def skia_pngs(rows: list[Row], pixels: int, folder: Path) -> None:
    for index, row in enumerate(rows):
        surface = skia.Surface(pixels, pixels)
        with surface as canvas:
            canvas.scale(pixels / 256, pixels / 256)
            draw_with_skia(canvas, row)
        surface.makeImageSnapshot().save(str(folder / f"{index}.png"), skia.kPNG)


def skia_pdf(rows: list[Row], pixels: int, folder: Path) -> None:
    stream = skia.FILEWStream(str(folder / "all.pdf"))
    with skia.PDF.MakeDocument(stream) as document:
        for first in range(0, len(rows), GAUGES_PER_PAGE):
            with document.page(595, 842) as canvas:
                for index, row in enumerate(rows[first : first + GAUGES_PER_PAGE]):
                    canvas.save()
                    canvas.translate(*corner(index))
                    canvas.scale(0.7, 0.7)
                    draw_with_skia(canvas, row)
                    canvas.restore()
    stream.flush()


Writer = Callable[[list[Row], int, Path], None]
PNG_PEERS: dict[str, Writer] = {"pycairo": cairo_pngs, "Skia": skia_pngs}
PDF_PEERS: dict[str, Writer] = {"pycairo": cairo_pdf, "Skia": skia_pdf}
