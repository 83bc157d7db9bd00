"""Runs Prometheus on loopback, with a live node exporter and two made-up hosts' last two days."""

import json
import math
import random
import socket
import subprocess
import time
import urllib.parse
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

DAY = 86_400
SCRAPE = 30
HOSTS = ["alder:9100", "birch.example:9100"]
CORES = 4
# The made-up readings end at midnight, UTC.
END = int(time.time()) // DAY * DAY
TIMES = range(END - 2 * DAY - 600, END + 1, SCRAPE)
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def made_up_series(host: str) -> Iterator[tuple[str, str, list[float]]]:
    """Each one's metric, labels and readings. A host is busiest in the afternoon."""
    noise = random.Random(host)
    busy = [0.35 - 0.25 * math.cos((t % DAY / DAY - 0.1) * math.tau) + noise.uniform(0, 0.1) for t in TIMES]

    def counted(rate: Callable[[float], float]) -> list[float]:
        counts = [0.0]
        for share in busy[1:]:
            counts.append(counts[-1] + SCRAPE * rate(share))
        return counts

    yield "node_load1", "", [round(CORES * share, 2) for share in busy]
    yield "node_memory_MemAvailable_bytes", "", [round(16e9 * (1 - share)) for share in busy]
    shop = f',site="north",server="{host.partition(":")[0]}"'
    yield "shop_up", f'{shop},version="4.2.1"', [1] * len(TIMES)
    yield "shop_orders_total", shop, counted(lambda share: share / 10)
    yield "shop_memory_bytes", shop, [round(8e9 * share) for share in busy]
    yield "shop_disk_used_ratio", shop, [0.5 + share / 4 for share in busy]
    yield "shop_response_seconds", shop, [share / 2 for share in busy]
    for way, speed in [("in", 2e5), ("out", 9e5)]:
        yield "shop_traffic_bytes_total", f'{shop},direction="{way}"', [speed * n for n in counted(float)]
    for core in range(CORES):
        yield "node_cpu_seconds_total", f',cpu="{core}",mode="idle"', counted(lambda share: 1 - share)
        for mode, part in [("user", 0.7), ("system", 0.2), ("iowait", 0.1)]:
            yield "node_cpu_seconds_total", f',cpu="{core}",mode="{mode}"', [part * n for n in counted(float)]
    for device, speed in [("eth0", 4e6), ("wg0", 6e5)]:
        for way, part in [("receive", 1.0), ("transmit", 0.4)]:
            counts = [round(speed * part * n, 0) for n in counted(float)]
            yield f"node_network_{way}_bytes_total", f',device="{device}"', counts
    for mount, free in [("/", 0.55), ("/srv/photos (old)", 0.22)]:
        label = f',mountpoint="{mount}"'
        yield "node_filesystem_size_bytes", label, [5e11] * len(TIMES)
        yield "node_filesystem_avail_bytes", label, [5e11 * free - 1.5e5 * (t - TIMES[0]) for t in TIMES]


def backfill(folder: Path) -> None:
    with open(folder / "days.txt", "w") as file:
        for host in HOSTS:
            for metric, labels, readings in made_up_series(host):
                name = f'{metric}{{job="archive",instance="{host}"{labels}}}'
                file.writelines(f"{name} {reading} {t}\n" for reading, t in zip(readings, TIMES))
        file.write("# EOF\n")
    create = ["promtool", "tsdb", "create-blocks-from", "openmetrics", "--max-block-duration=54h", "days.txt", "data"]
    subprocess.run(create, cwd=folder, check=True, stdout=subprocess.DEVNULL)


def free_address() -> str:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return f"127.0.0.1:{probe.getsockname()[1]}"


def ask(url: str, path: str, **form: object) -> Any:
    """The result of a query."""
    with DIRECT.open(f"{url}/api/v1/{path}", urllib.parse.urlencode(form).encode()) as reply:
        return json.load(reply)["data"]["result"]


def wait_for_scrapes(url: str, log: Path) -> None:
    for _ in range(120):
        time.sleep(0.5)
        try:
            if ask(url, "query", query='count_over_time(node_load1{job="live"}[1m]) > 3'):
                return
        except OSError:
            pass
    raise SystemExit("Prometheus did not start:\n" + log.read_text())


@contextmanager
def running(folder: Path) -> Iterator[str]:
    """Yields the server's address. The job of the made-up hosts is "archive", and that of the exporter "live"."""
    backfill(folder)
    server, exporter = free_address(), free_address()
    job = {"job_name": "live", "scrape_interval": "1s", "static_configs": [{"targets": [exporter]}]}
    (folder / "prometheus.yml").write_text(json.dumps({"scrape_configs": [job]}))
    names = ["disable-defaults", "cpu", "filesystem", "loadavg", "meminfo", "netdev"]
    collectors = [f"--collector.{name}" for name in names]
    commands = [
        ["prometheus-node-exporter", f"--web.listen-address={exporter}", *collectors],
        ["prometheus", f"--web.listen-address={server}", "--config.file=prometheus.yml", "--storage.tsdb.path=data"],
    ]
    with ExitStack() as stack:
        log = stack.enter_context(open(folder / "servers.log", "w"))
        for command in commands:
            stack.callback(stack.enter_context(subprocess.Popen(command, cwd=folder, stderr=log)).terminate)
        wait_for_scrapes(f"http://{server}", folder / "servers.log")
        yield f"http://{server}"
