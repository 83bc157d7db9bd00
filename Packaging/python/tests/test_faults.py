import pickle
from collections.abc import Callable
from pathlib import Path

import pandas
import polars
import pytest
import tacho

ROWS = pandas.DataFrame({"label": ["two\nlines", "B", "C"], "value": ["1", "2", "hot"]})
LOG = pandas.DataFrame({"time": ["2031-03-04", "2031-03-05"], "A": [1, 2]})


def fault(action: Callable[[], object]) -> tacho.Error:
    with pytest.raises(tacho.Error) as caught:
        action()
    return caught.value


def test_an_error_has_its_place_and_hint_and_crosses_processes() -> None:
    error = fault(tacho.gauge(5, bands=[{"from": 1, "color": "gren"}]).png)
    assert (error.place, error.message) == ("bands[0].color", 'unknown colour "gren"')
    assert error.hint == 'did you mean "green"?'
    assert str(pickle.loads(pickle.dumps(error))) == f"bands[0].color: {error.message}\n  hint: {error.hint}"


@pytest.mark.parametrize(
    ("action", "place"),
    [
        (lambda: tacho.gauge(5, unit_prefix="big").png(), "unit_prefix"),
        (lambda: tacho.gauge(5, lable="A").png(), "lable"),
        (lambda: tacho.gauge("hot").png(), "value"),
        (lambda: tacho.gauge(float("inf")).png(), "value"),
        (lambda: tacho.gauge(object()), "value"),
        (lambda: tacho.gauge(5, label="\udc80"), "label"),
        (lambda: tacho.gauge(5).png(pixel_ratio=-1), "pixel_ratio"),
        (lambda: tacho.gauge(5).png(size=(512, 256)), "size"),
        (lambda: tacho.gauge(5).save("a.gif"), "path"),
        (lambda: tacho.gauge(5).save("a\0.png"), "path"),
        (lambda: tacho.render({"tiles": [{"value": 1}, {"max": "x"}]}).png(), "tiles[1].max"),
        (lambda: tacho.render({"tiles": [{"value": 1j}]}), "tiles[0].value"),
        (lambda: tacho.render({"data": LOG}), "data"),
        (lambda: tacho.report(ROWS).png(), 'data, row 2, column "value"'),
        (lambda: tacho.report(polars.DataFrame(ROWS.to_dict("list"))).png(), 'data, row 2, column "value"'),
        (lambda: tacho.report(polars.DataFrame({"A": [[1]]})), 'data, column "A"'),
        (lambda: tacho.report(LOG, date_order="x").png(), "date_order"),
        (lambda: tacho.report({"A": [1, 2]}), "data"),
        (lambda: tacho.report(LOG.to_numpy()), "data"),
    ],
)
def test_a_place_is_in_the_callers_terms(action: Callable[[], object], place: str) -> None:
    assert fault(action).place == place


def test_a_place_in_a_file_has_its_line() -> None:
    Path("a.yaml").write_text("value: 1\nmax: x\nmin: y\n")
    error = fault(tacho.render("a.yaml").png)
    assert error.place in ("a.yaml:2: max", "a.yaml:3: min")
    assert "a.yaml:2: max" in str(error) and "a.yaml:3: min" in str(error)


def test_a_message_counts_a_frames_rows_as_its_place_does() -> None:
    frame = pandas.DataFrame({"id": ["on line 3", "on line 3"], "value": [1, 2]})
    error = fault(tacho.render({"tiles": [{"id": "on line 3"}]}, data=frame).png)
    assert (error.place, error.message) == ("data, row 1", 'the id "on line 3" is also on row 0')


def test_a_hint_names_keywords_that_work() -> None:
    Path("rows.csv").write_text('label,value\nA,"381,000"\n')
    assert 'decimal="point"' in str(fault(tacho.report("rows.csv").png).hint)
    assert "381,000" in tacho.report("rows.csv", decimal="point").svg()
    assert 'map={"value": "COLUMN"}' in str(fault(tacho.report(pandas.DataFrame({"A": ["x"]})).png).hint)


def test_a_warning_points_at_the_caller_and_fails_a_strict_run() -> None:
    picture = tacho.gauge(5, max=10, target=50)
    with pytest.warns(tacho.Warning, match="^target: ") as caught:
        picture.save("a.png")
    assert [warning.filename for warning in caught] == [__file__]
    assert fault(lambda: picture.save("b.png", strict=True)).place == "target"
    assert Path("a.png").exists() and not Path("b.png").exists()


def test_a_note_is_logged(caplog: pytest.LogCaptureFixture) -> None:
    tacho.report(pandas.DataFrame({"label": ["A", "B", "Average"], "value": [1, 3, 2]})).png(strict=True)
    assert [(record.name, record.getMessage()[:17]) for record in caplog.records] == [("tacho", "note: data, row 2")]
