"""A plain static host on the loopback address, with faults that a test can switch on."""

import gzip
import mimetypes
import threading
import time
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

SUB_PATH = "/a/b/"


@lru_cache(maxsize=256)
def compressed(data):
    return gzip.compress(data, 6)


class Host:
    """Serves `folder` under a sub-path, with no special headers.

    `fault` may answer a path with (status, body). `bits_a_second` is shared by all requests.
    """

    def __init__(self, folder, gzipped=False):
        self.folder = folder
        self.gzipped = gzipped
        self.fault = lambda path: None
        self.types = {".js": "text/javascript", ".mjs": "text/javascript"}
        self.bits_a_second = None
        self.log = []  # (path, status, bytes sent)
        self.line = threading.Lock()
        self.port = 0
        self.start()

    def start(self):
        host = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                host.answer(self)

            do_HEAD = do_GET

            def log_message(self, *arguments):
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 64

            def handle_error(self, *arguments):
                pass  # A closed page hangs up in mid-download.

        self.server = Server(("127.0.0.1", self.port), Handler)
        self.port = self.server.server_port
        self.url = f"http://127.0.0.1:{self.port}{SUB_PATH}"
        threading.Thread(target=self.server.serve_forever, args=[0.05], daemon=True).start()

    def stop(self):
        self.server.shutdown()
        self.server.server_close()

    def answer(self, request):
        path = unquote(urlsplit(request.path).path)
        file = self.folder / path.removeprefix(SUB_PATH).lstrip("/")
        file = file / "index.html" if path.endswith("/") else file
        if path.startswith(SUB_PATH) and ".." not in path and file.is_file():
            status, body = self.fault(path) or (200, file.read_bytes())
        else:
            file = self.folder / "404.html"
            status, body = 404, file.read_bytes() if file.exists() else b""
        kind = self.types.get(file.suffix) or mimetypes.guess_type(file)[0]
        request.send_response(status)
        request.send_header("Content-Type", kind or "application/octet-stream")
        if self.gzipped and file.suffix != ".bin":
            body = compressed(body)
            request.send_header("Content-Encoding", "gzip")
            if file.suffix != ".html":
                request.send_header("Cache-Control", "max-age=600")
        request.send_header("Content-Length", str(len(body)))
        request.end_headers()
        self.log.append((path, status, len(body)))
        if request.command == "GET":
            self.send(request.wfile, body)

    def send(self, stream, body):
        size = 16_384 if self.bits_a_second else max(1, len(body))
        for start in range(0, len(body), size):
            chunk = body[start : start + size]
            if rate := self.bits_a_second:
                with self.line:
                    time.sleep(8 * len(chunk) / rate)
            stream.write(chunk)

    def requested(self, part):
        return [path for path, _, _ in self.log if part in path]

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.stop()
