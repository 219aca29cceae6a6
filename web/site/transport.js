// How the page reaches Python: here, in a worker. It takes the place of `static/transport.js`.

import { showLoading } from "../site/loading.js";

const ROOT = new URL("..", import.meta.url);
const scripts = globalThis.trustedTypes?.createPolicy("own-scripts", { createScriptURL: (path) => new URL(path, ROOT).href });
const script = (path) => scripts?.createScriptURL(path) ?? new URL(path, ROOT);

const waiting = new Map();
const { promise: isRunning, resolve: started } = Promise.withResolvers();
const loaded = showLoading(ROOT, isRunning);
let [asked, port] = [0];

function onmessage({ data }) {
  if ("isRunning" in data) return started(data.isRunning);
  if (data.log) return console.error(data.log);
  waiting.get(data.number)(data.reply);
  waiting.delete(data.number);
}

function startAlone() {
  port = Object.assign(new Worker(script("site/worker.js"), { type: "module" }), { onmessage, onerror: () => started(false) });
}

// One worker for all tabs, so that they share a desk. A browser that refuses storage refuses that too.
try {
  const shared = new SharedWorker(script("site/worker.js"), { type: "module", extendedLifetime: true });
  shared.onerror = startAlone;
  port = Object.assign(shared.port, { onmessage });
} catch {
  startAlone();
}

// Once the worker has kept the large files, so that none is fetched twice.
isRunning.then(() => navigator.serviceWorker.register(script("../offline.js"))).catch(() => {});

async function ask(message) {
  await loaded;
  const number = ++asked;
  port.postMessage({ number, ...message });
  return new Promise((resolve) => waiting.set(number, resolve));
}

export async function send(name, body, language) {
  const reply = await ask({ name, body, language });
  return reply && { ...reply, answer: reply.answer && JSON.parse(reply.answer) };
}

const addresses = new Map();

export async function addressOfFile(name) {
  if (!addresses.has(name)) addresses.set(name, URL.createObjectURL((await ask({ file: name })) ?? new Blob()));
  return addresses.get(name);
}
