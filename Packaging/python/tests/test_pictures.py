import datetime
import decimal
import fractions
import struct
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy
import pandas
import pytest
import tacho
from reading import command, printed, spoken


def test_keywords_draw_what_flags_draw() -> None:
    picture = tacho.gauge(72, max=120, label="Boiler", unit="°C", style="steel")
    assert picture.png() == command("gauge", "72", "--max=120", "--label=Boiler", "--unit=°C", "--style=steel")
    assert tacho.knob(0.4, style="metal").png(size=256) == command("knob", "0.4", "--style=metal", "--size=256")


def test_a_key_is_in_snake_case_or_as_written() -> None:
    expected = command("gauge", "5", "--set=showReadout=false")
    assert tacho.gauge(5, show_readout=False).png() == tacho.gauge(5, showReadout=False).png() == expected
    assert tacho.gauge(5, show_readout=None).png() != expected


def test_each_format_is_returned_or_saved() -> None:
    picture = tacho.gauge(72)
    assert struct.unpack_from(">I", picture.png(size=100, pixel_ratio=2, gray=False), 16) == (200,)
    assert picture.pdf().startswith(b"%PDF") and "<svg" in picture.svg()
    picture.save(Path("new/a.svg"))
    assert Path("new/a.svg").read_text() == picture.svg()


@pytest.mark.parametrize("name", ["--help.png", "a b;$(c).png", "-"])
def test_a_name_is_only_a_name(name: str) -> None:
    tacho.gauge(72).save(name, format="png")
    assert [path.name for path in Path().iterdir()] == [name]


@pytest.mark.parametrize(
    "text", ["{x}", "{{x}}", "--help", "null", "[a]", "{a: 1}", "$(id) `id`", "a=b", 'say "a\\b"', "1.10", "<b>&"]
)
def test_text_stays_text(text: str) -> None:
    assert f"{text}: 5" in spoken(tacho.gauge(5, label=text))
    assert f"{text}: 5" in spoken(tacho.render({"value": 5}, label=text))


@pytest.mark.parametrize(
    "value",
    [
        numpy.float32(0.1),
        numpy.float64(0.1),
        numpy.array(0.1),
        decimal.Decimal("0.1"),
        fractions.Fraction(1, 10),
    ],
)
def test_any_number_is_a_number(value: object) -> None:
    assert ": 0.1000000000," in spoken(tacho.gauge(value, label="A", max=numpy.int8(1), decimals=numpy.uint64(10)))


@pytest.mark.parametrize("value", [None, float("nan"), numpy.float32("nan"), pandas.NA, pandas.NaT, numpy.ma.masked])
def test_what_is_missing_is_no_data(value: object) -> None:
    assert "no data" in spoken(tacho.gauge(value)).lower()


@pytest.mark.parametrize("value", [datetime.timedelta(minutes=90), numpy.timedelta64(5400 * 10**9, "ns")])
def test_a_duration_is_shown_as_one(value: object) -> None:
    expected = command("gauge", "5400", "--max=7200", "--set=numberFormat=duration")
    assert tacho.gauge(value, max=datetime.timedelta(hours=2)).png() == expected


def test_a_history_is_an_array_or_a_series_of_any_length() -> None:
    assert tacho.gauge(history=numpy.array([1, numpy.nan, 3])).png() == command("gauge", "--set=history=[1, null, 3]")
    series = pandas.Series(numpy.linspace(1, 7, 20_000), pandas.date_range("2031-03-04", periods=20_000, freq="min"))
    said = spoken(tacho.gauge(history=series, label="A"))
    assert "A: 7" in said and "4 Mar 2031" in said


def test_a_picture_keeps_what_it_was_given() -> None:
    document = {"value": 5}
    picture = tacho.render(document)
    document["value"] = 6
    assert picture.png() == command("gauge", "5")


def test_paths_are_relative_to_a_file_or_else_to_the_working_folder() -> None:
    Path("plant").mkdir()
    Path("rows.csv").write_text("label,value\nOuter,1\n")
    Path("plant/rows.csv").write_text("label,value\nInner,2\n")
    Path("plant/a.yaml").write_text("data: rows.csv")
    assert "Outer: 1" in spoken(tacho.render({"data": Path("rows.csv")}))
    assert "Inner: 2" in spoken(tacho.render("plant/a.yaml"))
    assert "Outer: 1" in spoken(tacho.render("plant/a.yaml", data="rows.csv"))
    assert "Outer: 1" in spoken(tacho.gauge(data={"file": "rows.csv"}))


def test_a_report_of_a_file_is_the_commands_and_takes_the_keys_of_data() -> None:
    Path("log.csv").write_text("time,Öl,b,c\n2031-03-04,1,2,3\n2031-03-05,4,5,6\n2031-03-06,7,8,9\n", "cp850")
    picture = tacho.report("log.csv", encoding="cp850", from_=datetime.date(2031, 3, 5), footer={"left": "Ours"})
    flags = ["--encoding=cp850", "--from=2031-03-05", "--set=footer.left=Ours"]
    assert picture.png() == command("render", "log.csv", *flags)
    assert "Öl" in printed(picture) and "Ours" in printed(picture)


def test_a_placeholder_in_the_name_saves_each_row() -> None:
    frame = pandas.DataFrame({"Room": ["Hall", "Attic"], "Heat": [19, 24]})
    tacho.gauge("{Heat}", label="{Room}", data=frame).save("out/{Room}.png")
    assert Path("out/Attic.png").read_bytes() == command("gauge", "24", "--label=Attic")


def test_threads_draw_side_by_side() -> None:
    pictures = [tacho.report(pandas.DataFrame({"label": ["A"], "value": [value]})) for value in range(4)]
    with ThreadPoolExecutor() as pool:
        assert all(f"A: {value}" in said for value, said in enumerate(pool.map(spoken, pictures)))
