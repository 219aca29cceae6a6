// A chapter, or one rule, as the book prints it.

import { el, useStyles } from "../dom.js";
import { addressOfFile } from "../transport.js";

useStyles("book/page.css");

function run({ text, rule, emphatic, strong }) {
  const linked = rule ? el("span.link", text) : text;
  const leaning = emphatic ? el("em", linked) : linked;
  return strong ? el("strong", leaning) : leaning;
}

const line = (runs) => runs.map(run);
const paragraph = (runs, kind) => runs.length > 0 && el("p", { class: kind }, line(runs));
const paragraphs = (lines, kind) => lines.map((one) => paragraph(one, kind));
const cells = (tag, row) => el("tr", row.map((one) => el(tag, line(one))));
const framed = (headings, rows) => el(".wide", el("table", el("thead", cells("th", headings)), el("tbody", rows)));
const table = (grid) => grid && framed(grid.headings, grid.rows.map((row) => cells("td", row)));

function under({ inner, counts_from: start, table: grid }) {
  const items = inner.map((one) => el("li", line(one.line), under(one)));
  return [items.length > 0 && el(start === undefined ? "ul" : "ol", { start }, items), table(grid)];
}

function figure(picture) {
  if (!picture) return null;
  const image = el("img", { alt: picture.caption });
  addressOfFile(picture.file).then((address) => (image.src = address));
  return el("figure", image, picture.caption && el("figcaption", picture.caption));
}

function passage(one) {
  if (one.part === "heading") return el(`h${one.level + 1}`, line(one.line));
  if (one.part === "picture") return figure(one.picture);
  if (one.more.length) return el("div", { class: `of-${one.part}` }, one.more.map(passage));
  return [paragraph(one.line, one.part === "note" && "aside"), under(one)];
}

function blockLine({ kind, label, line: runs, table: grid }) {
  if (grid) return table(grid);
  if (kind === "heading") return el("h4", label);
  return el("p", { class: kind === "subtitle" && "flavour" }, label && [el("b", label, kind === "feature" && "."), " "], line(runs));
}

/** `crossFacts` are the keys of the facts that go at its foot. */
function article({ title, tags = [], facts, block, prose, mechanics, numbered, table: grid, more = [] }, crossFacts = []) {
  const own = facts.filter(({ key }) => !crossFacts.includes(key));
  const whole = mechanics.length === 1 ? mechanics[0] : { line: [], inner: mechanics, counts_from: numbered ? 1 : undefined };
  return el(
    "section",
    el("h3.rule", el("span", title), el("small", tags.map((tag, number) => [number > 0 && " · ", line(tag)]))),
    own.length > 0 && el("dl", own.map((one) => el("div", el("dt", one.label), " ", el("dd", line(one.line))))),
    block.map(blockLine),
    paragraphs(prose, mechanics.length > 0 && "flavour"),
    paragraph(whole.line),
    under(whole),
    table(grid),
    more.map(passage),
    facts.map((one) => !own.includes(one) && el("p.aside", el("i", `${one.label}: `), line(one.line), ".")),
  );
}

function listing({ title, shared, headings, rows }, titles) {
  if (!headings.length) {
    const named = ({ rule, notes }) => el("p", el("b", titles[rule], notes.length > 0 && ". "), line(notes));
    return [title && el("h2", title), paragraph(shared), rows.map(named)];
  }
  const row = ({ rule, cells: own, notes }) => [
    cells("td", [[{ text: titles[rule], strong: true }], ...own]),
    notes.length > 0 && el("tr", el("td.aside", { colspan: headings.length }, line(notes))),
  ];
  return [paragraph(shared, "aside"), framed(headings, rows.map(row))];
}

function example({ title, prose, account, table: grid }) {
  function told({ depth, text }) {
    const node = el("p.account", text);
    node.style.marginLeft = `${depth}em`;
    return node;
  }
  return el("div", { class: !grid && "of-sidebar" }, el("h3", title), paragraphs(prose), table(grid), account.map(told));
}

export function chapterPage({ title, prose, picture, parts, titles, cross_facts, colour }) {
  const ways = { article: (one) => article(one, cross_facts), listing: (one) => listing(one, titles), example };
  const page = el("article.printed", el("h1", title), figure(picture), paragraphs(prose), parts.map((one) => (ways[one.part] ?? passage)(one)));
  page.style.setProperty("--heading", colour);
  return page;
}

export const printedRule = (entry) => el(".printed.single", article(entry));
