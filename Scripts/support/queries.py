"""Compares the figures of a report with those that Prometheus works out itself. Run it through Scripts/check-queries."""

import json
import math
import re
import subprocess
import sys
import time
from pathlib import Path

import prometheus
from prometheus import DAY, END, HOSTS

TACHO, SAMPLE = sys.argv[1:]
DASHBOARD = Path(SAMPLE).with_name("shop.json")
STEP = 120
YESTERDAY = ["--period", time.strftime("%Y-%m-%d", time.gmtime(END - DAY))]
FUNCTIONS = {"last": "last", "min": "min", "max": "max", "mean": "avg", "count": "count"}


def tacho(url: str, *arguments: str) -> str:
    return subprocess.check_output([TACHO, *arguments, "--prometheus", url, "--strict"], text=True)


def answer(url: str, query: str, at: float = END) -> float:
    (series,) = prometheus.ask(url, "query", query=query, time=at)
    return float(series["value"][1])


def over_the_day(url: str, function: str, query: str) -> float:
    """A subquery takes the same steps as a range, and a second before midnight leaves that one out."""
    return answer(url, f"{function}({query})[1d:{STEP}s])", at=END - 1)


def expect(name: str, found: float, wanted: float, tolerance: float = 0) -> None:
    if not math.isclose(found, wanted, rel_tol=1e-9, abs_tol=tolerance):
        raise SystemExit(f"{name}: Tacho has {found}, and Prometheus {wanted}")


def ranges(host: str) -> dict[str, str]:
    """The query of each series of the sample, by its name, written out apart from Tacho."""
    own, rate = f'instance="{host}"', f"[{STEP + 15}s]"
    queries = {"CPU": f'100 * (1 - avg(rate(node_cpu_seconds_total{{{own},mode="idle"}}{rate})))'}
    queries |= {"Free memory": f"node_memory_MemAvailable_bytes{{{own}}}", "Load": f"node_load1{{{own}}}"}
    for mode in ["iowait", "system", "user"]:
        queries[mode] = f'100 * avg(rate(node_cpu_seconds_total{{{own},mode="{mode}"}}{rate}))'
    for device in ["eth0", "wg0"]:
        for way, metric in [("in", "receive"), ("out", "transmit")]:
            queries[f"{device} {way}"] = f'rate(node_network_{metric}_bytes_total{{{own},device="{device}"}}{rate})'
    for mount in ["/", "/srv/photos (old)"]:
        free = f'node_filesystem_avail_bytes{{{own},mountpoint="{mount}"}}'
        queries[f"Used of {mount}"] = f"100 * (1 - {free} / node_filesystem_size_bytes)"
    return queries


def check_figures(url: str, host: str) -> None:
    queries = ranges(host)
    flags = [SAMPLE, *YESTERDAY, "--var", f"host={host}"]
    listed = {series["name"]: series for series in json.loads(tacho(url, "series", *flags, "--json"))}
    if set(listed) != {*queries, "Received"}:
        raise SystemExit(f"the series are {sorted(listed)}")
    for name, query in queries.items():
        for figure, function in FUNCTIONS.items():
            expect(f"{figure} of {name}", listed[name][figure], over_the_day(url, f"{function}_over_time(", query))
    received = answer(url, f'sum(increase(node_network_receive_bytes_total{{instance="{host}"}}[1d]))')
    expect("Received", listed["Received"]["last"], received)

    # Each tile must show its own figure, to the last digit that it writes.
    shown = {
        "CPU": over_the_day(url, "avg_over_time(", queries["CPU"]),
        "Free memory": over_the_day(url, "min_over_time(", queries["Free memory"]) / 2**30,
        "Load": over_the_day(url, "quantile_over_time(0.95, ", queries["Load"]),
        "Received": received / 1e9,
    } | {name: answer(url, query, at=END - STEP) for name, query in queries.items() if name.startswith("Used")}
    sentences = tacho(url, "describe", *flags)
    page = subprocess.check_output(["pdftotext", f"out/{host.replace(':', '_')}.pdf", "-"], text=True)
    for name, wanted in shown.items():
        written = re.search(rf"^{re.escape(name)}: (\d+\.?(\d*))", sentences, re.MULTILINE)
        if not written or written[1] not in page:
            raise SystemExit(f"{name} is not on the page:\n{sentences}")
        expect(name, float(written[1]), wanted, tolerance=0.5 / 10 ** len(written[2]))
    print(f"{host}: {len(queries) * len(FUNCTIONS) + 1 + len(shown)} figures agree")


def check_dashboard(url: str) -> None:
    """The sample dashboard of Grafana's gives Prometheus' figures, and so does the document that it is imported as."""
    rate = f"[{STEP + 15}s]"
    queries = {"Orders an hour": f"sum(rate(shop_orders_total{rate})) * 3600", "Capacity": "vector(12)"}
    queries |= {way: f'sum(rate(shop_traffic_bytes_total{{direction="{way}"}}{rate}))' for way in ["in", "out"]}
    servers = [host.partition(":")[0] for host in HOSTS]
    wanted = list(queries.items())
    for server in servers:
        own = f'{{server="{server}"}}'
        wanted += [(server, query) for query in [f"shop_memory_bytes{own}", f"shop_up{own}"]]
        wanted += [(server, f"rate(shop_orders_total{own}{rate}) * 60")]
        wanted += [("Response time", f"shop_response_seconds{own}")]
    tacho(url, "import", str(DASHBOARD), "-o", "shop.yaml")
    for file in [str(DASHBOARD), "shop.yaml"]:
        tacho(url, "render", file, *YESTERDAY, "-o", "shop.pdf")
        listed = json.loads(tacho(url, "series", file, *YESTERDAY, "--json"))
        for name, query in wanted:
            answers = {key: over_the_day(url, f"{function}_over_time(", query) for key, function in FUNCTIONS.items()}
            named = [series for series in listed if series["name"] == name]
            if not any(all(math.isclose(series[key], answers[key]) for key in answers) for series in named):
                raise SystemExit(f"no series {name} has the figures of {query}")
        fullest = next(series["last"] for series in listed if series["name"] == "Fullest disk")
        expect("Fullest disk", fullest, answer(url, "max(shop_disk_used_ratio)"))
    print(f"The dashboard's {len(wanted) * len(FUNCTIONS) + 1} figures agree")


def check_counter(url: str) -> None:
    counter = f'node_network_receive_bytes_total{{instance="{HOSTS[0]}",device="eth0"}}'
    Path("counter.json").write_text(json.dumps({"query": counter}))
    (series,) = json.loads(tacho(url, "series", "counter.json", *YESTERDAY, "--reduce", "total", "--json"))
    for figure, shift in [("value", 0), ("previous", DAY)]:
        expect(figure, series[figure], answer(url, f"{counter} - {counter} offset 1d", at=END - shift))
    print("A counter's total agrees, and so does the day before")


def check_values_stay_text(url: str) -> None:
    """Prometheus hands back what it read between the quotes, and matches that with the variable as a pattern."""
    for quote in "\"'":
        labelled = f'label_replace(vector(1), "text", {quote}${{v:raw}}{quote}, "", "")'
        query = {"query": f'label_replace({labelled}, "found", "yes", "text", {quote}$v{quote})'}
        query["label"] = "{found} {text}"
        Path("text.json").write_text(json.dumps({"variables": {"v": {"multi": True}}, "query": query}))
        for value in ['a"} or up{b="', "it's", "C:\\new\\", "é (1+1) [x] ^|?*", "# {a} `b`"]:
            (series,) = json.loads(tacho(url, "series", "text.json", "--last", "5m", "--var", f"v={value}", "--json"))
            if series["name"] != f"yes {value}":
                raise SystemExit(f"{value} came back as {series['name']}")
    print("Values stay text")


def check_live(url: str) -> None:
    now = int(time.time())
    Path("live.yaml").write_text(Path(SAMPLE).read_text() + "defaults: {step: 1s}\n")
    flags = ["live.yaml", "--var", "job=live", "--last", "1m", "--date"]
    flags.append(time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(now)))
    # A scrape that began before now must have been stored.
    time.sleep(2)
    tacho(url, "render", *flags, "-o", "live.pdf")
    listed = {series["name"]: series for series in json.loads(tacho(url, "series", *flags, "--json"))}
    for name, metric in [("Load", "node_load1"), ("Free memory", "node_memory_MemAvailable_bytes")]:
        expect(name, listed[name]["last"], answer(url, f'{metric}{{job="live"}}', at=now))
    print("The live exporter's readings agree")


def main() -> None:
    with prometheus.running(Path.cwd()) as url:
        tacho(url, "render", SAMPLE, *YESTERDAY, "--split", "host", "-o", "out/{group}.pdf")
        for host in HOSTS:
            check_figures(url, host)
        check_dashboard(url)
        check_counter(url)
        check_values_stay_text(url)
        check_live(url)


if __name__ == "__main__":
    main()
