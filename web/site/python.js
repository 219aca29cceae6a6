// Fetches Python and the compiler, and starts them.

import { loadPyodide } from "../python/pyodide.mjs";
import { CACHE, ENVIRONMENT, PYODIDE } from "./contents.js";

const FOLDER = new URL("../python/", import.meta.url);
const fromTheHost = fetch.bind(self);

/** The service worker serves from this cache, but is not yet there on a first visit. */
async function kept(name) {
  const address = new URL(name, FOLDER);
  const cache = await self.caches?.open(CACHE + new URL("../..", FOLDER).pathname).catch(() => {});
  const found = await cache?.match(address);
  if (found) return found;
  const response = await fromTheHost(address);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  const whole = await response.blob();
  // A tab that is closed as soon as it has its PDF must not cut this short.
  await cache?.put(address, new Response(whole)).catch(() => {});
  return new Response(whole);
}

// A plain file server compresses nothing, so the largest file is shipped compressed.
self.fetch = async (address) => {
  const name = String(address).split("/").at(-1);
  if (!name.endsWith(".wasm")) return kept(name);
  const inflated = (await kept(`${name}.bin`)).body.pipeThrough(new DecompressionStream("gzip"));
  return new Response(inflated, { headers: { "Content-Type": "application/wasm" } });
};

const bytesOf = async (name) => (await kept(name)).arrayBuffer();

/** Of what prepare.py wrote. */
const UNPACK = `
import importlib, lzma, marshal, os, pathlib

def unpack(packed):
    for path, raw in marshal.loads(lzma.decompress(packed.to_bytes())).items():
        os.makedirs(os.path.dirname(path), exist_ok=True)
        pathlib.Path(path).write_bytes(raw)
    importlib.invalidate_caches()

unpack`;

export async function startPython(log) {
  const [pyodide, files] = await Promise.all([
    loadPyodide({ indexURL: FOLDER.href, lockFileContents: PYODIDE, packageBaseUrl: FOLDER.href, env: ENVIRONMENT, stderr: log }),
    bytesOf("rulewright.bin"),
  ]);
  pyodide.runPython(UNPACK)(files);
  return pyodide;
}

let typst;

/** It is larger than all the rest, and only a PDF needs it. */
export async function loadTypst(pyodide) {
  typst ??= bytesOf("typst.zip").then((wheel) => pyodide.unpackArchive(wheel, "zip", { extractDir: ENVIRONMENT.PYTHONPATH }));
  await typst.catch((error) => {
    typst = null;
    throw error;
  });
  pyodide.runPython("importlib.invalidate_caches()");
}
