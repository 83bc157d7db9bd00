"""Runs a command with the address of a mock Prometheus on loopback as its last argument.

The mock uses TLS and gzip, so that libcurl calls the libraries of which the archive has copies too. The command must
take prometheus.test for 127.0.0.1, and trust the certificate that is written to FOLDER/server.pem.

Usage: server.py FOLDER COMMAND...
"""

import gzip
import json
import ssl
import subprocess
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

HOST = "prometheus.test"


class Handler(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        self.rfile.read(int(self.headers.get("Content-Length", 0)))
        now = int(time.time())
        result = [{"metric": {}, "values": [[now - age, "42"] for age in range(1800, 0, -60)]}]
        reply = {"status": "success", "data": {"resultType": "matrix", "result": result}}
        body = gzip.compress(json.dumps(reply).encode())
        self.send_response(200)
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    do_GET = do_POST


def main(folder: Path, command: list[str]) -> int:
    certificate, key = folder / "server.pem", folder / "server.key"
    request = f"openssl req -x509 -newkey rsa:2048 -nodes -subj /CN={HOST} -addext subjectAltName=DNS:{HOST}"
    subprocess.run([*request.split(), "-out", certificate, "-keyout", key], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        return subprocess.run([*command, f"https://{HOST}:{server.server_port}"], check=False).returncode


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), sys.argv[2:]))
