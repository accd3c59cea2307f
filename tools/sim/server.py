"""Serves the simulator's page on loopback."""

import mimetypes
import threading
import webbrowser
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from tools.common.errors import ToolError
from tools.sim import site

_TYPES = {"js": "text/javascript", "wasm": "application/wasm"}


def make_server(files: dict[str, bytes], port: int) -> ThreadingHTTPServer:
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            name = urlsplit(self.path).path.lstrip("/") or "index.html"
            if name not in files:
                self.send_error(404)
                return
            kind = _TYPES.get(name.rpartition(".")[2]) or mimetypes.guess_type(name)[0]
            self.send_response(200)
            self.send_header("Content-Type", kind or "application/octet-stream")
            self.send_header("Content-Length", str(len(files[name])))
            self.send_header("Cache-Control", "no-cache")
            self.end_headers()
            self.wfile.write(files[name])

        def log_message(self, format: str, *args: object) -> None:
            pass

    try:
        return ThreadingHTTPServer(("127.0.0.1", port), Handler)
    except (OSError, OverflowError) as error:
        advice = "Is the simulator open already? Otherwise choose another with --port."
        raise ToolError(f"cannot listen on port {port} ({error}). {advice}") from None


def serve(port: int, open_browser: bool) -> None:
    with make_server(site.files(offline=False), port) as server:
        address = f"http://127.0.0.1:{server.server_port}/"
        print(f"Tallygrove is at {address} (Ctrl-C stops it)", flush=True)
        if open_browser:  # A browser that runs in the terminal would block, so it gets a thread.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        try:
            server.serve_forever()
        except KeyboardInterrupt:
            print()
