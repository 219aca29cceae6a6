"use strict";

// Lets a reader filter and sort each table of items or creatures. It borrows from search.js.
const FEWEST_ROWS = 2;
const MOST_CHOICES = 30;
const labels = document.querySelector("main").dataset;
const alphabet = new Intl.Collator(document.documentElement.lang, { numeric: true });

// The number that a cell starts with. Dice count as their average.
function numberIn(text) {
  const figure = /^[-+]?\d*[d/.,]?\d+([-+]\d+)?/.exec(text.replaceAll("−", "-"))?.[0];
  const [, count, sides, more] = /^\+?(\d*)d(\d+)(.*)/.exec(figure) ?? [];
  if (sides) return (count || 1) * (Number(sides) + 1) / 2 + Number(more);
  const [above, below = 1] = (figure ?? "").replace(",", ".").split("/");
  return parseFloat(above) / below;
}

function compared(one, other) {
  const [a, b] = [one, other].map((cell) => Number(cell.dataset.order ?? numberIn(cell.textContent)));
  return Number.isNaN(a) - Number.isNaN(b) || a - b || alphabet.compare(one.textContent, other.textContent);
}

const cellOf = (body, column) => body.rows[0].cells[column];

function makeSortable(table, heading) {
  const button = element("button", ...heading.childNodes);
  heading.append(button);
  button.addEventListener("click", () => {
    const sign = heading.ariaSort === "ascending" ? -1 : 1;
    for (const other of heading.parentNode.cells) other.ariaSort = null;
    heading.ariaSort = sign > 0 ? "ascending" : "descending";
    const order = (...both) => sign * compared(...both.map((body) => cellOf(body, heading.cellIndex)));
    table.append(...[...table.tBodies].sort(order));
  });
}

// A choice among the values of a column, if they are few and come up again.
function chooser(bodies, heading) {
  const cells = bodies.map((body) => cellOf(body, heading.cellIndex)).sort(compared);
  const values = new Set(cells.map((cell) => cell.textContent).filter(Boolean));
  if (values.size < 2 || values.size > Math.min(MOST_CHOICES, bodies.length - 1)) return [];
  const select = element("select", new Option(labels.any, ""), ...[...values].map((one) => new Option(one)));
  const fits = (body) => ["", cellOf(body, heading.cellIndex).textContent].includes(select.value);
  return [{ label: element("label", heading.textContent, " ", select), fits }];
}

function makeFilters(table) {
  const bodies = [...table.tBodies];
  const choosers = [...table.tHead.rows[0].cells].slice(1).flatMap((one) => chooser(bodies, one));
  const typed = Object.assign(element("input"), { type: "search", placeholder: labels.filter, ariaLabel: labels.filter });
  const rows = bodies.map((body) => {
    const parts = [body, document.getElementById(body.dataset.of)].filter(Boolean);
    return { body, parts, text: folded(parts.map((one) => one.textContent).join(" ")) };
  });
  const bar = Object.assign(element("div", typed, ...choosers.map((one) => one.label)), { className: "filters" });
  bar.addEventListener("input", () => {
    const words = folded(typed.value).split(/\s+/);
    for (const { body, parts, text } of rows) {
      const fits = words.every((word) => text.includes(word)) && choosers.every((one) => one.fits(body));
      for (const part of parts) part.hidden = !fits;
    }
  });
  table.parentNode.before(bar);
}

for (const table of document.querySelectorAll("table.listing")) {
  if (table.tBodies.length < FEWEST_ROWS) continue;
  makeFilters(table);
  for (const heading of table.tHead.rows[0].cells) makeSortable(table, heading);
}
