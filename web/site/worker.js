// Answers the calls of every tab, and runs their jobs in between.

import { LANGUAGES } from "./contents.js";
import { loadTypst, startPython } from "./python.js";
import { restore } from "./storage.js";

const SITE = new URL("../..", import.meta.url);
const [TURN_MS, PATIENCE_MS, SIGTERM] = [50, 250, 15];
// The page makes these by itself, so nobody is waiting for another to follow.
const ROUTINE = ["job", "state"];
const NEEDS_NO_TYPST = ["page", "bundle", "python"];

const ports = new Set();
const log = (text) => ports.forEach((port) => port.postMessage({ log: String(text) }));
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
let [pyodide, host, keep, working, jobEnded] = [];
let [turnEnds, lastCall] = [0, 0];

const isRunning = start().then(() => true, (error) => (log(error.stack), false));

async function start() {
  pyodide = await startPython(log);
  keep = await restore(pyodide.FS, `rulewright ${SITE.pathname}`);
  host = pyodide.pyimport("rulewright._apps.workbench.browser.host").Host(SITE.href);
}

/** Python reads this every few instructions, and takes a number that it finds for a signal. */
const alarm = {
  get 0() {
    if (performance.now() < turnEnds) return 0;
    turnEnds = performance.now() + 1;
    return SIGTERM;
  },
  set 0(_) {},
};

/** One click makes a few calls in a row, so a job waits until they have stopped. */
async function pause() {
  pyodide.setInterruptBuffer(undefined);
  do await sleep(0);
  while (performance.now() - lastCall < TURN_MS);
  startTurn();
}

function startTurn() {
  turnEnds = performance.now() + TURN_MS;
  pyodide.setInterruptBuffer(alarm);
}

async function work() {
  while (host.has_jobs()) {
    await sleep(0);
    const { promise, resolve } = Promise.withResolvers();
    jobEnded = promise;
    // A browser that cannot suspend WebAssembly runs each job to its end.
    if (!("Suspending" in WebAssembly)) host.run_job(undefined);
    else await host.run_job.callPromising(pause, startTurn).finally(() => pyodide.setInterruptBuffer(undefined));
    resolve();
  }
}

function called({ name, body, language }) {
  const result = host.answer(name, body, language);
  const [status, answer] = result.toJs();
  result.destroy();
  if (!ROUTINE.includes(name)) lastCall = performance.now();
  working ??= work().catch(fail).finally(() => (working = null));
  return { ok: status === 200, answer };
}

async function answer(asked) {
  if (asked.file) return fileOf(asked.file);
  if (asked.name === "download" && !NEEDS_NO_TYPST.includes(JSON.parse(asked.body).kind)) {
    const error = await loadTypst(pyodide).catch(() => LANGUAGES[asked.language.slice(0, 2)].words["loading.typst"]);
    if (error) return { ok: false, answer: JSON.stringify({ error }), unkept: await keep() };
  }
  let reply = called(asked);
  if (asked.name === "job" && JSON.parse(reply.answer).state === "running") {
    await Promise.race([sleep(0).then(() => jobEnded), sleep(PATIENCE_MS)]);
    reply = called(asked);
  }
  // An answer waits for the storing, so that what the page calls saved is saved.
  return { ...reply, unkept: await keep() };
}

function fileOf(name) {
  const file = host.file(name);
  if (!file) return null;
  const [bytes, type] = file.toJs();
  file.destroy();
  return new Blob([bytes], { type });
}

/** After an error of Python's own it goes on. After any other it answers nothing more. */
function fail(error) {
  log(error.stack);
  return error.name === "PythonError" ? { ok: false } : null;
}

async function serve(port) {
  ports.add(port);
  port.onmessage = async ({ data }) => port.postMessage({ number: data.number, reply: await answer(data).catch(fail) });
  port.postMessage({ isRunning: await isRunning });
  // So that a reload tries again.
  if (!(await isRunning)) self.close();
}

if ("onconnect" in self) self.onconnect = (event) => serve(event.ports[0]);
else serve(self);
