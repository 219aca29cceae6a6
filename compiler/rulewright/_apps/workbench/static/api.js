// Calls to Python, and the jobs that outlast a call.

import { button, el } from "./dom.js";
import { addressOfFile, send } from "./transport.js";
import { language, words } from "./words.js";

/** A call that was refused. It may have `diagnostics`. */
export class Failure extends Error {
  constructor({ error, ...details }) {
    super(error);
    Object.assign(this, details);
  }
}

export async function api(name, asked = {}) {
  const reply = await send(name, JSON.stringify(asked), language);
  if (!reply) throw new Failure({ error: words("offline"), offline: true });
  if (desk.unkept !== (desk.unkept = reply.unkept ?? "")) desk.dispatchEvent(new Event("kept"));
  if (!reply.ok) throw new Failure(reply.answer ?? { error: words("broken") });
  return reply.answer;
}

/** Follows a call that starts a job. Resolves to its result, or to null once `signal` cancels it. */
export async function follow(name, asked, { signal, onprogress, onfile = download } = {}) {
  const started = await api(name, asked);
  while (!signal?.aborted) {
    const status = await api("job", started);
    if (signal?.aborted || status.state === "cancelled") break;
    if (status.state === "failed") throw new Failure(status);
    if (status.state === "running") onprogress?.(status);
    else if (status.result?.download) return onfile(await addressOfFile(started.job), status.result.download);
    else return status.result;
  }
  await api("cancel", started);
  return null;
}

function download(href, name) {
  el("a", { href, download: name }).click();
  return name;
}

/** As `follow`, with a progress bar and a button to cancel, in the corner or in `place`. */
export async function job(name, asked, title, { place, stop = new AbortController(), onfile, onpart } = {}) {
  const [bar, label] = [el("progress", { "aria-label": title }), el("small")];
  const cancel = button(words("cancel"), () => stop.abort(), "small");
  const card = el(".job", el("b", title), cancel, bar, label);
  (place ?? document.getElementById("jobs")).append(card);
  stop.signal.addEventListener("abort", () => card.remove());
  function onprogress(status) {
    if (status.total) Object.assign(bar, { max: status.total, value: status.done });
    label.textContent = status.label;
    if (status.so_far) onpart?.(status.so_far);
  }
  try {
    return await follow(name, asked, { signal: stop.signal, onprogress, onfile });
  } finally {
    card.remove();
  }
}

/** The open pack, as Python last described it. It fires `change` when its draft changes. */
export const desk = Object.assign(new EventTarget(), {
  state: {},
  /** Why the browser is not keeping the work, if it is not. It fires `kept` when that changes. */
  unkept: "",
  /** Resolves once all that has been typed has reached the draft. */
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
