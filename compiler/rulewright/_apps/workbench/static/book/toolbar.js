// Buttons that type a chapter's marks, and the ids of its rules.

import { api } from "../api.js";
import { button, dialog, el, fill } from "../dom.js";
import { say } from "./words.js";

const MOST_LISTED = 60;
const AROUND_WORDS = { strong: "**", emphatic: "*" };
const BEFORE_LINES = { heading: "## ", list: "- ", sidebar: "> " };

const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** Resolves to one of the mentions of this sort, or to nothing. */
async function pick(sort) {
  const mentions = (await api("book.mentions"))[sort];
  const search = el("input", { type: "search", "aria-label": say("insert.search"), placeholder: say("insert.search"), oninput: draw });
  const list = el(".mentions");
  let chosen;
  function draw() {
    const typed = folded(search.value).trim();
    const has = (one) => typed.split(/\s+/).every((word) => folded(`${one.title} ${one.note}`).includes(word));
    const starts = (one) => Number(folded(one.title).startsWith(typed));
    const found = mentions.filter(has).sort((a, b) => starts(b) - starts(a) || a.title.localeCompare(b.title));
    // Enter in the search box presses the first of these.
    const choice = (one) => el("button", { onclick: () => (chosen = one) }, el("span", one.title), el("small", one.note));
    const rest = found.length - MOST_LISTED;
    fill(list, found.slice(0, MOST_LISTED).map(choice), rest > 0 && el("small", say("insert.more", { count: rest })));
    if (!found.length) fill(list, el("p.quiet", say("insert.none")));
  }
  function onkeydown(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const stops = [search, ...list.querySelectorAll("button")];
    if (step || (event.key === "Enter" && !stops[1])) event.preventDefault();
    if (step) stops[stops.indexOf(event.target) + step]?.focus();
  }
  draw();
  const body = el(".stack", { onkeydown }, el("p.quiet", say(`insert.${sort}_text`)), search, list);
  await dialog({ title: say(`insert.${sort}`), body, actions: [] });
  return chosen;
}

export function toolbar(editor) {
  function wrap(mark) {
    const [, lead, inner, tail] = /^(\s*)(.*?)(\s*)$/s.exec(editor.around()[1]);
    editor.put(lead + mark + inner + mark + tail, inner ? 0 : mark.length + tail.length);
  }

  function prefix(mark) {
    editor.selectWholeLines();
    const lines = editor.around()[1].split("\n");
    const isMarked = lines.every((line) => line.startsWith(mark) && line !== mark);
    editor.put(lines.map((line) => (isMarked ? line.slice(mark.length) : mark + line)).join("\n"));
  }

  async function mention(sort) {
    const { typed } = (await pick(sort)) ?? {};
    const [before, selected, after] = editor.around();
    if (!typed) return editor.focus();
    if (sort === "placed") {
      const gap = (ends) => "\n\n".slice(ends.length);
      return editor.put(selected + gap(/\n*$/.exec(before + selected)[0]) + typed + gap(/^\n*/.exec(after)[0]));
    }
    // The words that are selected become the link's own.
    const [, lead, own, tail] = /^(\s*)(.*?)(\s*)$/s.exec(selected);
    const canBeALink = sort === "link" && own && !/[[\]\n]/.test(own);
    editor.put(canBeALink ? `${lead}${typed.slice(0, -2)}|${own}]]${tail}` : (sort === "link" ? selected : "") + typed);
  }

  const tool = (key, onclick) => button(say(`insert.${key}`), onclick, `small ${key}`);
  return el(
    ".tools",
    { role: "toolbar", "aria-label": say("insert.title") },
    el(".row", ["link", "placed", "param"].map((sort) => tool(sort, () => mention(sort)))),
    el(
      ".row.marks",
      Object.entries(AROUND_WORDS).map(([key, mark]) => tool(key, () => wrap(mark))),
      Object.entries(BEFORE_LINES).map(([key, mark]) => tool(key, () => prefix(mark))),
    ),
  );
}
