// The account of the fight. Each number in it is a button that shows where it came from.

import { el, fill, problems } from "../dom.js";
import { capital, same, say, signed } from "./controls.js";

// A real button would let a line break between a number and its full stop.
const AS_BUTTON = { role: "button", tabindex: -1, "aria-expanded": false };
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

const amount = (number, index) => (index && !String(number).startsWith("-") ? `+${number}` : signed(number));
const rowsOf = (parts) => parts.map((part, index) => el("tr", el("td", amount(part.amount, index)), el("td", part.source)));
const whose = ({ label, of }) => capital(of) !== capital(label) && of;

export const working = (one) =>
  el("table.table-working", el("tr", el("th", signed(one.value)), el("th", capital(one.label), " ", el("small", whose(one)))), rowsOf(one.parts));

/** `explain(line)` asks where each number of a line came from. */
export function createAccount(explain) {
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

  async function toggle(source, index, number) {
    const wasOpen = opened?.source === source;
    close();
    if (wasOpen) return;
    const panel = el(".table-why");
    opened = { source, panel };
    source.setAttribute("aria-expanded", true);
    rest(source);
    fill(panel, await explain(index).then(({ numbers: all }) => explanation(all[number]), problems));
    if (opened?.panel !== panel) return;
    rows[index].after(panel);
    panel.scrollIntoView({ block: "nearest" });
  }

  function row(line, index) {
    const clickable = (text, odd) =>
      odd % 2 ? el("span.table-number", { ...AS_BUTTON, onclick: ({ target }) => toggle(target, index, (odd - 1) / 2) }, text) : text;
    return el("p", { class: `line-${line.kind} depth-${Math.min(line.depth, 3)}` }, line.pieces.map(clickable));
  }

  /** Only the lines that differ are drawn again, so that a screen reader hears just the news. */
  function draw(latest) {
    let kept = 0;
    while (kept < lines.length && same(lines[kept], latest[kept])) kept += 1;
    close();
    for (const old of rows.splice(kept)) old.remove();
    lines = latest;
    for (let index = kept; index < lines.length; index += 1) {
      rows[index] = row(lines[index], index);
      list.append(rows[index]);
    }
    rest(numbers().at(-1));
    list.scrollTop = list.scrollHeight;
  }

  new ResizeObserver(() => opened || (list.scrollTop = list.scrollHeight)).observe(list);
  return { node, draw };
}

function explanation(one) {
  return [one.label && working(one), details(one)];
}

/** What there is to say of a number besides its parts. Each that it was worked out from opens in turn. */
function details({ note, reads }) {
  const read = (one) =>
    el("details", el("summary", el("b", signed(one.value)), " ", capital(one.label), " ", el("small", whose(one))), el(".table-why", one.parts.length > 0 && el("table.table-working", rowsOf(one.parts)), details(one)));
  return [note && el("p", note), reads.length > 0 && el("div", el("h3", say("why.reads")), reads.map(read))];
}
