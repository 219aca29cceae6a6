"use strict";

// RULES has a row for each rule: its name, kind, address and text.
const MOST_RESULTS = 30;
const box = document.getElementById("search");
const list = document.getElementById("results");
const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const rules = RULES.map(([name, kind, address, text]) => (
  { name, kind, address, text, foldedName: folded(name), all: folded(`${name} ${text}`) }
));

function rank(rule, query) {
  const name = rule.foldedName;
  return name === query ? 0 : name.startsWith(query) ? 1 : name.includes(query) ? 2 : 3;
}

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function result(rule) {
  const link = element(
    "a", element("b", rule.name), " ", element("small", rule.kind), element("span", rule.text),
  );
  link.href = rule.address;
  return element("li", link);
}

function search() {
  const query = folded(box.value).trim();
  const words = query.split(/\s+/);
  const found = rules.filter((rule) => words.every((word) => rule.all.includes(word)));
  found.sort((one, other) => rank(one, query) - rank(other, query));
  const results = found.slice(0, MOST_RESULTS).map(result);
  list.replaceChildren(...(results.length ? results : [element("li", list.dataset.none)]));
  list.hidden = !query;
}

box.addEventListener("input", search);
box.addEventListener("focus", search);
box.form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (!list.hidden) list.querySelector("a")?.click();
});
document.addEventListener("click", (event) => {
  if (event.target !== box) list.hidden = true;
});
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") list.hidden = true;
});
