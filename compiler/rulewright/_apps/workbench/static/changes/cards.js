// What the list of changes and the two imports share.

import { desk } from "../api.js";
import { button, el } from "../dom.js";
import { wordsOf } from "../words.js";

export const say = wordsOf("workbench_changes");

const TONES = { added: "good", removed: "error", changed: "warning", repeated: "error" };
const choices = new Map();

/** What has been ticked in one of the imports, which outlasts a visit to another view. */
export function keptChoices(name) {
  const key = `${desk.state.opening} ${name}`;
  return choices.get(key) ?? choices.set(key, new Map()).get(key);
}

export const badge = (status) => el("span.badge", { class: TONES[status] }, say(`status.${status}`));

export const lines = (texts) => el("span.grow.lines", texts.map((text) => el("span", text)));

/** One rule's changes. `row` draws each of them. */
export function card({ rule, kind, kind_name, title, status, parts, notes }, row, isLinked) {
  const href = `#rules/${kind}/${encodeURIComponent(rule[1])}`;
  return el(
    "section.card.change",
    el(".row", el("h2", isLinked ? el("a", { href }, title) : title), el("small.grow", kind_name), badge(status)),
    el("ul", parts.map(row)),
    notes.length > 0 && el("details", el("summary", say("in_the_book")), lines(notes)),
  );
}

/** A place to drop a file, with a button for those who would rather choose one. */
export function dropZone(prompt, action, accept, onfile) {
  function onchange() {
    if (input.files[0]) onfile(input.files[0]);
    input.value = "";
  }
  const input = el("input", { type: "file", accept, hidden: true, "aria-label": action, onchange });
  const zone = el(".drop", el("span.quiet", prompt), button(action, () => input.click()), input);
  zone.addEventListener("dragleave", () => zone.classList.remove("over"));
  zone.addEventListener("dragover", (event) => {
    event.preventDefault();
    zone.classList.add("over");
  });
  zone.addEventListener("drop", (event) => {
    event.preventDefault();
    zone.classList.remove("over");
    if (event.dataTransfer.files[0]) onfile(event.dataTransfer.files[0]);
  });
  return zone;
}
