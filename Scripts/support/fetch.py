"""The benchmark's peer for a report from a server: it fetches and parses each reply, and draws nothing."""

import json
import sys
import urllib.parse
import urllib.request

url, forms = sys.argv[1:]
direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
with open(forms) as file:
    for form in json.load(file):
        with direct.open(f"{url}/api/v1/query_range", urllib.parse.urlencode(form).encode()) as reply:
            readings = [[float(value) for _, value in one["values"]] for one in json.load(reply)["data"]["result"]]
