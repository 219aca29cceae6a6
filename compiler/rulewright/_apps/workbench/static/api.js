// Calls to the server, and the jobs that outlast a call.

import { button, el } from "./dom.js";
import { language, words } from "./words.js";

// This file's own address has the token in it.
const ROOT = new URL("..", import.meta.url);

/** A call that the server refused. It may have `diagnostics`. */
export class Failure extends Error {
  constructor({ error, ...details }) {
    super(error);
    Object.assign(this, details);
  }
}

export async function api(name, asked = {}) {
  const request = { method: "POST", headers: { "X-Language": language }, body: JSON.stringify(asked) };
  const response = await fetch(new URL(`api/${name}`, ROOT), request).catch(() => null);
  if (!response || response.status === 403) throw new Failure({ error: words("offline"), offline: true });
  const answer = await response.json().catch(() => ({ error: words("broken") }));
  if (!response.ok) throw new Failure(answer);
  return answer;
}

/** Follows a call that starts a job. Resolves to its result, or to null once `signal` cancels it. */
export async function follow(name, asked, { signal, onprogress } = {}) {
  const started = await api(name, asked);
  while (!signal?.aborted) {
    const status = await api("job", started);
    if (signal?.aborted || status.state === "cancelled") break;
    if (status.state === "failed") throw new Failure(status);
    if (status.state === "running") onprogress?.(status);
    else if (status.result?.download) return download(started.job, status.result);
    else return status.result;
  }
  await api("cancel", started);
  return null;
}

function download(id, result) {
  el("a", { href: new URL(`download/${id}`, ROOT), download: result.download }).click();
  return result;
}

/** As `follow`, with a progress bar and a button to cancel, in the corner or in `place`. */
export async function job(name, asked, title, { place, stop = new AbortController() } = {}) {
  const [bar, label] = [el("progress", { "aria-label": title }), el("small")];
  const cancel = button(words("cancel"), () => stop.abort(), "small");
  const card = el(".job", el("b", title), cancel, bar, label);
  (place ?? document.getElementById("jobs")).append(card);
  stop.signal.addEventListener("abort", () => card.remove());
  function onprogress(status) {
    if (status.total) Object.assign(bar, { max: status.total, value: status.done });
    label.textContent = status.label;
  }
  try {
    return await follow(name, asked, { signal: stop.signal, onprogress });
  } finally {
    card.remove();
  }
}

/** The open pack, as the server last described it. It fires `change` when its draft changes. */
export const desk = Object.assign(new EventTarget(), {
  state: {},
  /** Resolves once all that has been typed has reached the server. */
  pending: async () => {},
});

export function setState(state) {
  // Answers may overtake each other.
  if (state.opening === desk.state.opening && state.revision < desk.state.revision) return;
  if (JSON.stringify(state) === JSON.stringify(desk.state)) return;
  desk.state = state;
  desk.dispatchEvent(new Event("change"));
}

/** Call this after changing the draft, so that the bar and the other views know. */
export const refresh = async () => setState(await api("state"));
