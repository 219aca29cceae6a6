// What the pack says of itself: its title, introduction, credits and id.

import { api, desk } from "../api.js";
import { diagnostic, el, field, fill, problems } from "../dom.js";
import { say } from "./words.js";

const PAUSE_MS = 600;
const CONTROLS = { name: ["input"], text: ["textarea", 6], credits: ["textarea", 4], id: ["input.mono"] };

/** `onsent` is given the outline that each edit leaves. */
export function frontCard(front, onsent) {
  const { opening } = desk.state;
  const [waiting, refused, others] = [new Set(), new Set(), el(".trouble")];
  let [timer, queue] = [0, Promise.resolve()];

  async function sendWaiting() {
    for (const key of [...waiting]) {
      const { control, trouble } = fields[key];
      const text = control.value;
      const found = await api("book.front", { opening, key, text }).catch((error) => error);
      if (control.value === text && !found.offline) waiting.delete(key);
      refused[found instanceof Error ? "add" : "delete"](key);
      control.ariaInvalid = String(refused.has(key));
      if (refused.has(key)) fill(trouble, problems(found));
      else onsent(found);
    }
  }

  const flush = () => (queue = queue.then(sendWaiting));

  function fieldFor(key, [selector, rows]) {
    function oninput() {
      waiting.add(key);
      clearTimeout(timer);
      // Half an id would be refused, or respelt under the typist's hands.
      if (key !== "id") timer = setTimeout(flush, PAUSE_MS);
    }
    const control = el(selector, { rows, oninput, onchange: flush, spellcheck: String(key !== "id") });
    const trouble = el(".trouble", { role: "alert" });
    const hint = say.has(`front.${key}_hint`) && say(`front.${key}_hint`);
    return { control, trouble, node: el("div", field(say(`front.${key}`), control, hint), trouble) };
  }

  function update({ texts, problems: found }) {
    for (const [key, { control, trouble }] of Object.entries(fields)) {
      if (waiting.has(key) || refused.has(key)) continue;
      if (control.value.trim() !== texts[key]) control.value = texts[key];
      fill(trouble, found[key]?.map(diagnostic));
      control.ariaInvalid = String(Boolean(found[key]?.some(({ severity }) => severity === "error")));
    }
    fill(others, Object.entries(found).map(([key, faults]) => !fields[key] && faults.map(diagnostic)));
  }

  const fields = Object.fromEntries(Object.entries(CONTROLS).map(([key, kind]) => [key, fieldFor(key, kind)]));
  desk.pending = flush;
  update(front);
  return { update, node: el("section.card.stack", el("h2", say("front.heading")), Object.values(fields).map(({ node }) => node), others) };
}
