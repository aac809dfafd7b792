"""Serves a folder to this computer alone, and prints its address."""

import contextlib
import functools
import sys
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

# The browser keeps work by address, so the port should be the same each time.
USUAL_PORT = 8642


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


def main(folder: str) -> None:
    handler = functools.partial(QuietHandler, directory=folder)
    try:
        server = ThreadingHTTPServer(("127.0.0.1", USUAL_PORT), handler)
    except OSError:
        server = ThreadingHTTPServer(("127.0.0.1", 0), handler)
    print(f"http://localhost:{server.server_port}/", flush=True)
    print("Open that address in a browser. Ctrl+C stops serving it.", file=sys.stderr)
    with contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()


if __name__ == "__main__":
    main(sys.argv[1])
