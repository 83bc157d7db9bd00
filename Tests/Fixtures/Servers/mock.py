"""Runs a line of bash while a server on loopback, at $SERVER, misbehaves in the way that each query names.

Each request is a line of JSON in requests.jsonl.
"""

import json
import os
import subprocess
import sys
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl

asked: list[str] = []


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def log_message(self, format: str, *args: object) -> None:
        pass

    def answer(self, status: int, body: bytes, headers: dict[str, str] | None = None) -> None:
        self.send_response(status)
        for name, value in {"Content-Length": str(len(body)), **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def do_POST(self) -> None:
        form = dict(parse_qsl(self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()))
        query, credentials = form.get("query", ""), self.headers.get("Authorization")
        asked.append(query)
        with open("requests.jsonl", "a") as log:
            print(
                json.dumps([self.command, self.path, query, credentials, self.headers.get("X-Scope-OrgID")]), file=log
            )
        series = [{"metric": {}, "values": [[int(form.get("end", 0)) - 120, "42"]]}]
        good = json.dumps({"status": "success", "data": {"resultType": "matrix", "result": series}}).encode()
        with suppress(OSError):
            self.misbehave(query, good, credentials)

    do_GET = do_POST

    def misbehave(self, query: str, good: bytes, credentials: str | None) -> None:
        if query == "silent":
            threading.Event().wait(60)
        elif query == "trickling":
            self.answer(200, b"{", {"Content-Length": "1000"})
            while not threading.Event().wait(0.1):
                self.wfile.write(b" ")
        elif query == "cut_off":
            self.answer(200, good[:40], {"Content-Length": str(len(good)), "Connection": "close"})
        elif query == "half_json":
            self.answer(200, good[:-12])
        elif query == "endless":
            self.wfile.write(b"HTTP/1.1 200 OK\r\nConnection: close\r\n\r\n")
            while True:
                self.wfile.write(b" " * 1_000_000)
        elif query == "moved":
            self.answer(307, b"", {"Location": "/elsewhere"})
        elif query == "private":
            self.answer(401, f"{credentials} is not valid".encode())
        elif query == "login_page":
            self.answer(200, b"<html>Please log in</html>")
        elif query == "wrong":
            self.answer(400, b'{"status": "error", "errorType": "bad_data", "error": "1:6: parse error"}')
        elif query == "overloaded" or (query == "busy" and asked.count(query) < 3):
            self.answer(429 if asked.count(query) == 1 else 503, b"try later")
        else:
            self.answer(200, good)


server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
threading.Thread(target=server.serve_forever, daemon=True).start()
sys.exit(subprocess.call(["bash", "-c", sys.argv[1]], env={**os.environ, "SERVER": f"127.0.0.1:{server.server_port}"}))
