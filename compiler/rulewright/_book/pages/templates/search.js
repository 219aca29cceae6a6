"use strict";

// RULES has a row for each rule and chapter: its name, chapter, address, text and other names.
const MOST_RESULTS = 30;
// In letters: two words are taken for one if they differ only in so short an ending.
const ENDING = 3;
const SHORTEST_STEM = 4;
const box = document.getElementById("search");
const list = document.getElementById("results");
const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const wordsIn = (text) => folded(text).match(/[\p{L}\p{N}]+/gu) ?? [];
// So that Counter-Attack is found as counterattack, and a notation such as {n}D as -2D.
const squeezed = (text) => wordsIn(text.replace(/^\W?(\{n\}|\d+)(?=\p{L})/u, "0")).join("");
const rules = RULES.map(([name, chapter, address, text, others]) => ({
  name, chapter, address, text,
  names: [name, ...others].map(squeezed),
  nameWords: wordsIn([name, ...others].join(" ")),
  words: [...new Set(wordsIn(text))],
}));

function isAFormOf(typed, word) {
  const stem = Math.max(SHORTEST_STEM, Math.min(typed.length, word.length) - ENDING + 1, typed.length - ENDING);
  return word.startsWith(typed) || (typed.length >= stem && word.startsWith(typed.slice(0, stem)));
}

const hasAll = (words, typed) => typed.every((one) => words.some((word) => isAFormOf(one, word)));

// The lower, the better; and none where it does not fit.
function rank(rule, query) {
  const [whole, typed] = [squeezed(query), wordsIn(query)];
  return [
    () => rule.names[0] === whole,
    () => rule.names.includes(whole),
    () => rule.names.some((name) => name.length <= whole.length + ENDING && isAFormOf(whole, name)),
    () => rule.names.some((name) => name.startsWith(whole)),
    () => hasAll(rule.nameWords, typed),
    () => hasAll([...rule.nameWords, ...rule.words], typed),
  ].findIndex((fits) => fits());
}

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function result(rule) {
  const link = element(
    "a", element("b", rule.name), " ", element("small", rule.chapter), element("span", rule.text),
  );
  link.href = rule.address;
  return element("li", link);
}

function search() {
  const query = box.value.trim();
  const ranked = squeezed(query) ? rules.map((rule) => ({ rule, rank: rank(rule, query) })) : [];
  const found = ranked.filter((one) => one.rank >= 0).sort((one, other) => one.rank - other.rank);
  const results = found.slice(0, MOST_RESULTS).map((one) => result(one.rule));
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
