// The account of the fight. Each number in it is a button that shows where it came from.

import { el } from "../dom.js";
import { capital, same, say, signed } from "./controls.js";

// A number that stands alone: not the 2 of `guard_2`, nor either part of `3d6`.
const NUMBER = /((?<![\p{L}\d_/])−?\d+(?:\/\d+)?(?![\p{L}\d_]))/u;
const PLACE = /(\(−?\d+(?:, −?\d+){1,2}\))/;
const HEADINGS = ["round", "prelude", "aftermath", "end", "turn", "resumed"];
// A real button would let a line break between a number and its full stop.
const AS_BUTTON = { role: "button", tabindex: -1, "aria-expanded": false };
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

export function working({ label, of, value, parts }) {
  const amount = (number, index) => (index && !String(number).startsWith("-") ? `+${number}` : signed(number));
  const rows = parts.map((part, index) => el("tr", el("td", amount(part.amount, index)), el("td", part.source)));
  return el("table.table-working", el("tr", el("th", signed(value)), el("th", capital(label), " ", capital(of) !== capital(label) && el("small", of))), rows);
}

export function createAccount() {
  const list = el(".table-lines", { role: "log", "aria-label": say("account.title"), onkeydown });
  const node = el("section.card.table-account", el(".table-heading", el("h2", say("account.title")), el("small", say("account.hint"))), list);
  let [lines, rows, opened] = [[], [], null];

  const numbers = () => [...list.querySelectorAll(".table-number")];

  // The numbers share one stop for the Tab key, and the arrows move among them.
  function rest(on) {
    list.querySelector('[tabindex="0"]')?.setAttribute("tabindex", -1);
    on?.setAttribute("tabindex", 0);
  }

  function onkeydown(event) {
    if (event.key === "Escape") close();
    if (["Enter", " "].includes(event.key) && event.target.matches(".table-number")) {
      event.preventDefault();
      event.target.click();
    }
    const next = STEPS[event.key] && numbers()[numbers().indexOf(event.target) + STEPS[event.key]];
    if (!next) return;
    event.preventDefault();
    rest(next);
    next.focus();
  }

  function close() {
    opened?.panel.remove();
    opened?.source.setAttribute("aria-expanded", false);
    opened = null;
  }

  function toggle(source, index, number) {
    const wasOpen = opened?.source === source;
    close();
    if (wasOpen) return;
    opened = { source, panel: el(".table-why", explanation(lines, index, number)) };
    source.setAttribute("aria-expanded", true);
    rest(source);
    rows[index].after(opened.panel);
    opened.panel.scrollIntoView({ block: "nearest" });
  }

  function row(line, index) {
    if (line.kind === "explain") return null;
    const clickable = (text, odd) =>
      odd % 2 ? el("span.table-number", { ...AS_BUTTON, onclick: ({ target }) => toggle(target, index, text) }, text) : text;
    const parts = line.text.split(PLACE).map((text, odd) => (odd % 2 ? text : text.split(NUMBER).map(clickable)));
    return el("p", { class: `line-${line.kind} depth-${Math.min(line.depth, 3)}` }, HEADINGS.includes(line.kind) ? line.text : parts);
  }

  /** Only the lines that differ are drawn again, so that a screen reader hears just the news. */
  function draw(latest) {
    let kept = 0;
    while (kept < lines.length && same(lines[kept], latest[kept])) kept += 1;
    close();
    for (const old of rows.splice(kept)) old?.remove();
    lines = latest;
    for (let index = kept; index < lines.length; index += 1) {
      rows[index] = row(lines[index], index);
      if (rows[index]) list.append(rows[index]);
    }
    rest(numbers().at(-1));
    list.scrollTop = list.scrollHeight;
  }

  new ResizeObserver(() => opened || (list.scrollTop = list.scrollHeight)).observe(list);
  return { node, draw };
}

/** The sums that were worked out on the way to a line, in its maneuver, the latest first. */
function workingsBefore(lines, index) {
  const [found, { depth }] = [[], lines[index]];
  for (const line of lines.slice(0, index).reverse()) {
    if (HEADINGS.includes(line.kind) || line.depth < depth) break;
    const isKnown = found.some((one) => one.label === line.label && one.of === line.of);
    if (line.kind === "explain" && line.depth === depth && !isKnown) found.push(line);
  }
  return found;
}

function explanation(lines, index, number) {
  const [line, workings] = [lines[index], workingsBefore(lines, index)];
  const worth = (text) => workings.filter((one) => signed(one.value) === text);
  const [notes, found] = [[], worth(number)];
  if (line.faces && line.total !== null && signed(line.total) === number) {
    notes.push(say("account.total", { sum: `${line.faces.slice(0, line.keep).join(" + ")} = ${line.total}` }));
    found.length = 0;
  } else if (line.faces?.includes(Number(number)) && !found.length) {
    notes.push(say("account.face"));
  } else if (line.kind === "change" && signed(line.new) === number) {
    const by = Math.abs(line.new - line.old);
    notes.push(`${signed(line.old)} ${line.new < line.old ? "−" : "+"} ${by} = ${number}`);
    found.splice(0, Infinity, ...worth(String(by)));
  } else if (line.kind === "change" && signed(line.old) === number) {
    notes.push(say("account.former"));
    found.length = 0;
  } else if (!found.length) {
    notes.push(say("account.plain", { number }));
  }
  const others = workings.filter((one) => !found.includes(one)).reverse();
  return [
    notes.map((note) => el("p", note)),
    found.map(working),
    others.length > 0 && el("details", el("summary", say("account.others")), others.map(working)),
  ];
}
