import datetime
import zoneinfo
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy
import pandas
import polars
import pytest
import tacho
from reading import command, printed, spoken

TIMES = [datetime.datetime.fromisoformat(f"2031-03-04 0{hour}:00") for hour in (5, 6, 7)]
Maker = Callable[[dict[str, Any]], Any]
both = pytest.mark.parametrize("make", [pandas.DataFrame, polars.DataFrame], ids=["pandas", "polars"])


def drawn_from(table: str, *flags: str) -> bytes:
    Path("table.csv").write_text(table)
    return command("render", "table.csv", *flags)


def log(title: str, *cells: object) -> bytes:
    return drawn_from(f"time,{title}\n" + "".join(f"{time},{cell}\n" for time, cell in zip(TIMES, cells)))


@both
@pytest.mark.parametrize(
    ("given", "cells"),
    [
        ([1.125, 2.125, 3.125], [1.125, 2.125, 3.125]),
        ([1.0, float("nan"), 3.0], [1, "", 3]),
        ([1, None, 3], [1, "", 3]),
        (numpy.array([0.1, 0.2, 0.3], dtype="float32"), [0.1, 0.2, 0.3]),
        ([True, False, True], [1, 0, 1]),
        ([True, None, False], [1, "", 0]),
        ([datetime.timedelta(hours=36), None, datetime.timedelta(seconds=90)], ["1 d 12 h", "", "1 min 30 s"]),
        ([datetime.timedelta(seconds=length) for length in (-5, 0, 7)], ["-5 s", "0 s", "7 s"]),
    ],
)
def test_a_column_is_drawn_as_its_text_would_be(make: Maker, given: object, cells: list[object]) -> None:
    assert tacho.report(make({"time": TIMES, "Flow": given})).png() == log("Flow", *cells)


@pytest.mark.parametrize("kind", ["Int64", "Float32", "category", "object", "string"])
def test_the_types_of_pandas(kind: str) -> None:
    series = pandas.Series([1, None, 3], TIMES, dtype="Int64", name="Flow").astype(pandas.api.types.pandas_dtype(kind))
    assert tacho.report(series.to_frame()).png() == tacho.report(series).png() == log("Flow", 1, "", 3)


@both
@pytest.mark.parametrize("name", ["Flow, north side", 'the "best"', "{x}", "--help", "#1", "a;b;c", "^a$", "Öl"])
def test_names_and_cells_stay_text(make: Maker, name: str) -> None:
    assert f"{name}: 3" in spoken(tacho.report(make({"time": TIMES, name: [1, 2, 3]})))
    assert f"{name}: 1" in spoken(tacho.report(make({"label": [name, "B"], "value": [1, 2]})))


@both
def test_times_keep_their_zone_across_a_change_of_the_clocks(make: Maker) -> None:
    berlin = zoneinfo.ZoneInfo("Europe/Berlin")
    frame = make({"time": [datetime.datetime(2031, 3, day, 12, tzinfo=berlin) for day in (29, 30, 31)], "A": [1, 2, 3]})
    table = "time,A\n2031-03-29T11:00Z,1\n2031-03-30T10:00Z,2\n2031-03-31T10:00Z,3\n"
    assert tacho.report(frame).png() == drawn_from(table, "--zone=Europe/Berlin") != drawn_from(table)
    assert tacho.report(frame, zone=zoneinfo.ZoneInfo("Asia/Tokyo")).png() == drawn_from(table, "--zone=Asia/Tokyo")
    assert "19:00" in spoken(tacho.render({"data": {"zone": "Asia/Tokyo"}}, data=frame))


@both
def test_a_row_with_no_time_is_left_out_with_a_warning(make: Maker) -> None:
    with pytest.warns(tacho.Warning, match="data, row 3"):
        assert tacho.report(make({"time": [*TIMES, None], "A": [1, 2, 3, 4]})).png() == log("A", 1, 2, 3)


def test_categories_name_series() -> None:
    columns = {"time": TIMES * 2, "sensor": ["North"] * 3 + ["South"] * 3, "level": range(6)}
    for frame in [
        pandas.DataFrame(columns).astype({"sensor": "category"}),
        pandas.DataFrame(columns).set_index(["time", "sensor"]),
        polars.DataFrame(columns).cast({"sensor": polars.Categorical}),
    ]:
        assert isinstance(frame, (pandas.DataFrame, polars.DataFrame))
        said = spoken(tacho.report(frame))
        assert "North: 2" in said and "South: 5" in said


def test_an_index_of_text_gives_labels_and_one_of_row_numbers_nothing() -> None:
    expected = drawn_from("label,value\nHall,19\nAttic,24\n")
    assert tacho.report(pandas.Series({"Hall": 19, "Attic": 24}, name="Heat")).png() == expected
    frame = pandas.DataFrame({"label": ["Hall", "Attic"], "value": [19, 24]}, index=[7, 7])
    assert tacho.report(frame).png() == tacho.report(frame.set_index("label", drop=False)).png() == expected


def test_an_index_of_periods_gives_times() -> None:
    series = pandas.Series([1, 2, 3], pandas.period_range(TIMES[0], periods=3, freq="h"), name="A")
    assert tacho.report(series).png() == log("A", 1, 2, 3)


def test_columns_need_no_names_or_may_have_several() -> None:
    said = spoken(tacho.report(pandas.DataFrame([[5, 6], [7, 8]])))
    assert "Column 0: 7" in said and "lowest 0" not in said
    frame = pandas.DataFrame({("Flow", "min"): [1, 2, 3], ("Flow", "max"): [4, 5, 6]}, index=TIMES)
    assert "Flow max: 6" in spoken(tacho.report(frame))
    for series in [pandas.Series([5, 9, 7]), polars.Series([5, 9, 7])]:
        assert isinstance(series, (pandas.Series, polars.Series))
        assert "Readings: 7" in spoken(tacho.report(series))


@both
@pytest.mark.parametrize("columns", [{}, {"label": [], "value": []}])
def test_an_empty_frame_is_an_error(make: Maker, columns: dict[str, Any]) -> None:
    with pytest.raises(tacho.Error, match="empty|no rows") as caught:
        tacho.report(make(columns)).png()
    assert caught.value.place == "data"


@both
def test_a_frame_fills_a_document_and_leaves_no_trace(make: Maker) -> None:
    frame = make({"time": TIMES, "A": [1, 2, 6], "B": [4, 5, 6]})
    assert "A: 6" in spoken(tacho.render({"tiles": [{"series": "A"}]}, data=frame))
    said = spoken(tacho.report(frame, series=["A"], reduce="min", last=datetime.timedelta(minutes=90)))
    assert "A: 2" in said and "B:" not in said
    assert "tacho-" not in printed(tacho.report(frame))
