"""Has pandas, XlsxWriter, openpyxl and LibreOffice write known numbers, and checks that Tacho finds them.

Its argument is the command. It writes into the current folder.
"""

import json
import subprocess
import sys
from datetime import datetime, timedelta
from pathlib import Path

import openpyxl
import pandas
import xlsxwriter

# By the name of each series, its unit and its latest reading.
Readings = dict[str, tuple[str | None, float | None]]

START = datetime(2031, 3, 4, 5)
TIMES = [START + timedelta(hours=hour) for hour in range(4)]
FORMATS = {"Load": "0.0%", "Cost": "[$R$-416] #,##0.00", "Energy": '0.0 "kWh"', "Runtime": "[h]:mm:ss"}


def expect(path: str, expected: Readings, *flags: str, note: str = "", end: str | None = None) -> None:
    call = [sys.argv[1], "series", "--json", "--strict", path, *flags]
    run = subprocess.run(call, check=False, capture_output=True, text=True)
    if run.returncode != 0 or note not in run.stderr:
        sys.exit(f"{path}: the status is {run.returncode}, and the messages are: {run.stderr}")
    series = json.loads(run.stdout)
    found = {one["name"]: (one["unit"], one["last"]) for one in series}
    if found != expected:
        sys.exit(f"{path}: expected {expected}, and found {found}")
    if end and series[0]["to"] != end:
        sys.exit(f"{path}: expected the log to end at {end}, and found {series[0]['to']}")


def check_pandas() -> None:
    frame = pandas.DataFrame(
        {"Flow": [1.5, None, 3.5, 4.5], "Heat": [10, 20, 30, 40]}, pandas.Index(TIMES, name="time")
    )
    flat = frame.reset_index()
    long = flat.melt("time", var_name="sensor").set_index(["sensor", "time"])
    folder = Path("pandas")
    folder.mkdir()
    for name, table in {"wide": frame, "numbered": flat, "long": long, "turned": frame.T}.items():
        table.to_csv(folder / f"{name}.csv")
        for engine in ("xlsxwriter", "openpyxl"):
            table.to_excel(folder / f"{name}-{engine}.xlsx", engine=engine)
    frame.to_csv(folder / "commas.csv", sep=";", decimal=",")
    frame.to_string(folder / "aligned.txt")
    for orient in ("columns", "index", "split", "table"):
        frame.to_json(folder / f"{orient}.json", orient=orient, date_format="iso")
    for orient in ("columns", "records"):
        flat.to_json(folder / f"numbered-{orient}.json", orient=orient, date_format="iso")
    flat.to_json(folder / "lines.jsonl", orient="records", lines=True, date_format="iso")
    for path in sorted(folder.iterdir()):
        expect(str(path), {"Flow": (None, 4.5), "Heat": (None, 40)}, end=TIMES[-1].isoformat())

    pandas.DataFrame({"uptime": pandas.to_timedelta([1, 2, 3, 76.5], unit="h")}, frame.index).to_csv("spans.csv")
    expect("spans.csv", {"uptime": ("s", 76.5 * 3600)})

    # The clocks go back before the last two rows, and the file has no offsets to say so.
    night = pandas.date_range("2031-10-26 01:40", periods=6, freq="20min", tz="Europe/Berlin")
    pandas.DataFrame({"Heat": range(6)}, night.tz_localize(None)).to_csv("autumn.csv")
    expect("autumn.csv", {"Heat": (None, 5)}, "--zone", "Europe/Berlin", end=night[-1].isoformat())


def write_with_xlsxwriter(path: str) -> None:
    with xlsxwriter.Workbook(path, {"default_date_format": "yyyy-mm-dd hh:mm"}) as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["Time", "Site", *FORMATS, "Twice"])
        sheet.merge_range("B2:B5", "North")
        for row, time in enumerate(TIMES, 1):
            sheet.write(row, 0, time)
            for column, code in enumerate(FORMATS.values(), 2):
                sheet.write(row, column, row * 0.375, book.add_format({"num_format": code}))
            sheet.write_formula(row, len(FORMATS) + 2, f"=2*{row}")


def write_with_openpyxl(path: str) -> None:
    book = openpyxl.Workbook()
    sheet = book.active
    sheet.append(["Time", "Site", *FORMATS, "Twice"])
    for row, time in enumerate(TIMES, 1):
        sheet.append([time, "North", *[row * 0.375 for _ in FORMATS], f"=2*{row}"])
        for column, code in enumerate(FORMATS.values(), 3):
            sheet.cell(row + 1, column).number_format = code
    sheet.merge_cells("B2:B5")
    book.save(path)


def check_workbooks() -> None:
    """Neither library calculates formulas, and LibreOffice does so for a workbook that has no saved values."""
    formatted: Readings = {"Load": ("%", 150), "Cost": ("R$", 1.5), "Energy": ("kWh", 1.5), "Runtime": ("s", 36 * 3600)}
    write_with_xlsxwriter("xlsxwriter.xlsx")
    write_with_openpyxl("openpyxl.xlsx")
    # The condition holds for the last row only if the merged cell repeats.
    merged = ["--where", "Site=North", "--by", "Site"]
    named: Readings = {f"North {name}": reading for name, reading in formatted.items()}
    for path in ("xlsxwriter.xlsx", "openpyxl.xlsx"):
        expect(path, {**named, "North Twice": (None, None)}, *merged, note="never calculated")
    profile = f"-env:UserInstallation={Path('office').resolve().as_uri()}"
    convert = ["soffice", profile, "--headless", "--convert-to", "xlsx", "--outdir", "saved", "openpyxl.xlsx"]
    subprocess.run(convert, check=True, stdout=subprocess.DEVNULL)
    expect("saved/openpyxl.xlsx", {**named, "North Twice": (None, 8)}, *merged, end=TIMES[-1].isoformat())


if __name__ == "__main__":
    check_pandas()
    check_workbooks()
