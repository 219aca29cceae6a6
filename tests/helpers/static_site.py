"""The built site behind a plain file server, and what a browser has stored for it."""

import json
import shutil
from base64 import b64decode, b64encode
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from rulewright._load.folders import manifest_of

BUILT = Path(__file__).parents[2] / "build/web"
SUB_PATH = "/games/rulewright/"
_IN_THE_DATABASE = """async ([name, written]) => {
  const done = (work) => new Promise((resolve) => (work.onsuccess = () => resolve(work.result)));
  const opening = indexedDB.open(name, 1);
  const stores = ["files", "about"];
  opening.onupgradeneeded = () => stores.forEach((one) => opening.result.createObjectStore(one));
  const database = await done(opening);
  const work = database.transaction(stores, "readwrite");
  const [files, about] = stores.map((one) => work.objectStore(one));
  const bytes = (text) => Uint8Array.from(atob(text), (one) => one.charCodeAt(0));
  const text = (raw) => btoa(Array.from(raw, (one) => String.fromCharCode(one)).join(""));
  for (const [path, content] of Object.entries(written.files)) files.put(bytes(content), path);
  for (const [key, value] of Object.entries(written.about)) about.put(value, key);
  const read = [files.getAllKeys(), files.getAll(), about.get("format")];
  const [paths, contents, format] = await Promise.all(read.map(done));
  await new Promise((resolve) => (work.oncomplete = resolve));
  database.close();
  return { format, files: Object.fromEntries(paths.map((path, n) => [path, text(contents[n])])) };
}"""


class _Files(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        return super().translate_path(path[len(SUB_PATH) - 1 :] * path.startswith(SUB_PATH) or "/-")

    def send_head(self):
        is_withheld = any(part in self.path for part in self.server.withheld)
        return self.send_error(503) if is_withheld else super().send_head()

    def copyfile(self, source, output):
        self.server.sent.append((self.path, len(content := source.read())))
        output.write(content)

    def log_message(self, *_):
        pass


class Hosted:
    """As `Served`. Each browser starts with the packs that are in the current folder."""

    def __init__(self, pack=None, folder=BUILT):
        assert (folder / "index.html").exists(), "Run `make web` first."
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Files, directory=folder))
        # Each path that was sent, with its size; and parts of those paths that get no file.
        self.sent, self.withheld = self.server.sent, self.server.withheld = [], []
        self.server.handle_error = lambda *_: None
        self.origin = f"http://127.0.0.1:{self.server.server_port}"
        self.address, self._pack = self.origin + SUB_PATH, pack

    def stored(self, context, files=(), **about):
        """What the browser has, once it has been given these."""
        page, name = context.new_page(), f"rulewright {SUB_PATH}"
        page.goto(f"{self.origin}/nothing")
        encoded = {path: b64encode(raw).decode() for path, raw in dict(files).items()}
        found = page.evaluate(_IN_THE_DATABASE, [name, {"files": encoded, "about": about}])
        page.close()
        return found | {"files": {path: b64decode(x) for path, x in found["files"].items()}}

    def prepare(self, context):
        paths = (x for pack in filter(manifest_of, Path().iterdir()) for x in pack.rglob("*"))
        files = {f"packs/{path.as_posix()}": path.read_bytes() for path in paths if path.is_file()}
        if self._pack is not None:
            files["open.json"] = json.dumps({"pack": str(self._pack), "opening": 1}).encode()
        if files:
            self.stored(context, files, format=1)

    def to_disk(self, page):
        """Puts the browser's packs in the current folder, where `serve` would have saved them."""
        for pack in filter(manifest_of, list(Path().iterdir())):
            shutil.rmtree(pack)
        for name, raw in self.stored(page.context)["files"].items():
            if name.startswith("packs/"):
                (path := Path(name.removeprefix("packs/"))).parent.mkdir(
                    parents=True, exist_ok=True
                )
                path.write_bytes(raw)

    def stop(self):
        self.server.shutdown()
        self.server.server_close()


@contextmanager
def hosting(pack=None, folder=BUILT):
    hosted = Hosted(pack, folder)
    Thread(target=hosted.server.serve_forever, daemon=True).start()
    try:
        yield hosted
    finally:
        hosted.stop()
