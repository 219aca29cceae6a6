// A rule as the book prints it.

import { addressOf, el } from "../dom.js";

export const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);

function line(runs) {
  return runs.map(({ text, rule }) => {
    const [, kind, id] = /^([a-z]+)-(.*)$/.exec(rule ?? "") ?? [];
    return kind ? el("a", { href: addressOf(kind, id) }, text) : text;
  });
}

function table(grid) {
  if (!grid) return null;
  const headings = el("tr", grid.headings.map((one) => el("th", line(one))));
  const rows = grid.rows.map((row) => el("tr", row.map((one) => el("td", line(one)))));
  return el(".scrolls", el("table", el("thead", headings), el("tbody", rows)));
}

function outline(clauses, tag) {
  const items = clauses.map((one) => el("li", line(one.line), outline(one.inner, "ul"), table(one.table)));
  return items.length > 0 && el(tag, items);
}

function blockLine({ kind, label, line: runs, table: grid }) {
  if (grid) return table(grid);
  if (kind === "heading") return el("h3", label);
  return el("p", { class: kind === "subtitle" && "flavour" }, label && el("b", label, kind === "fact" ? ": " : ". "), line(runs));
}

export function printed(entry) {
  const facts = entry.facts.map((one) => el("div", el("dt", one.label), " ", el("dd", line(one.line))));
  return el(
    "article.entry",
    el("h2", capitalized(entry.title), el("small", entry.kind)),
    facts.length > 0 && el("dl", facts),
    entry.block.map(blockLine),
    entry.prose.map((one) => el("p", { class: entry.mechanics.length > 0 && "flavour" }, line(one))),
    outline(entry.mechanics, entry.numbered ? "ol" : "ul"),
    table(entry.table),
  );
}
