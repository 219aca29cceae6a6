// Hand-written words whose logic has changed, each beside what prints in their place.

import { api, desk, refresh, setState } from "./api.js";
import { addressOf, button, el, toast } from "./dom.js";
import { words } from "./words.js";

async function accept(seal) {
  await desk.pending();
  try {
    setState(await api("accept", { seal }));
    toast(words("stale.accepted"));
  } catch (error) {
    toast(error.message, "error");
    await refresh();
  }
}

function note({ seal, kind, id, title, why, old, new: now, action }) {
  const side = (label, text) => el("div", el("dt", words(label)), el("dd", text));
  return el(
    ".notice.warning.lapse",
    el("p", el("b", kind ? el("a", { href: addressOf(kind, id) }, title) : title), ": ", why),
    el("dl", side("stale.old", old), side("stale.new", now)),
    button(action, () => accept(seal), "small", { "aria-label": `${action}: ${title}` }),
  );
}

export const staleWords = (found) =>
  found.length > 0 && el("section.lapses", { "aria-label": words("stale.title") }, el("h3", words("stale.title")), found.map(note));
