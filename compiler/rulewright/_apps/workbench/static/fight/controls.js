// Controls for the values of a sheet or a decision.

import { dialog, el, fill, select } from "../dom.js";
import { wordsOf } from "../words.js";

export const say = wordsOf("workbench_fight");
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
export const isTrue = (value) => ["true", "yes"].includes(String(value).toLowerCase());
export const capital = (text) => text.charAt(0).toLocaleUpperCase() + text.slice(1);
export const isTouched = () => matchMedia("(pointer: coarse)").matches;
/** A hint for the map, without the keys where there are none. */
export const mapHint = (key, details) => say(`${isTouched() ? "tap" : "map"}.${key}`, details);
export const signed = (number) => String(number).replace("-", "−");
export const byLabel = (pairs) => pairs.sort((one, other) => one[1].localeCompare(other[1]));
export const labels = (things) => byLabel(Object.entries(things).map(([id, one]) => [id, capital(one.label)]));

export const labelled = (label, control) => el("label.table-field", el("span", capital(label)), control);

export const heading = (text, ...tools) => el(".row.table-heading", el("h2.grow", { tabindex: -1 }, text), el(".row", tools));

/** For a control made of several, which a label could not name. */
export const grouped = (label, control) =>
  el(".table-field.wide", { role: "group", "aria-label": label }, el("span", capital(label)), control);

/** Redraws a node. The focus stays on the control with the same `data-key`, or goes to `fallback`. */
export function redraw(node, children, fallback) {
  const [hadFocus, key] = [node.contains(document.activeElement), document.activeElement?.dataset?.key];
  fill(node, children);
  if (!hadFocus) return;
  const twin = [...node.querySelectorAll("[data-key]:not(:disabled)")].find((one) => one.dataset.key === key);
  (twin ?? (fallback && node.querySelector(fallback)))?.focus();
}

export function numberInput(value, onchange, { least, most, ...more } = {}) {
  function changed({ target }) {
    // What the browser cannot read counts as nothing, so it must not stay on show.
    if (target.value === "") target.value = "";
    onchange(target.value === "" ? undefined : Number(target.value));
  }
  return el("input", { type: "number", value: value ?? "", min: least, max: most, onchange: changed, ...more });
}

export const placeWords = (place) => `(${Array.isArray(place) ? place.map(signed).join(", ") : place.replaceAll("_", " ")})`;

export function placeInput(value, onchange, terrain, key = "at") {
  if (terrain?.zones) {
    const options = terrain.zones.map(({ name }) => [name, name.replaceAll("_", " ")]);
    const all = [...(value ? [] : [["", say("sheet.anywhere")]]), ...options];
    return el(".table-place", select(all, value ?? "", (name) => onchange(name || undefined), { "data-key": key, "aria-label": say("sheet.at") }));
  }
  const given = Array.isArray(value) ? value : terrain?.marks[value]?.map((part) => part * terrain.square);
  const place = [0, 1, 2].map((axis) => Number(given?.[axis] ?? 0));
  const part = (name, axis) => {
    function changed(number) {
      place[axis] = Math.round(number ?? 0);
      onchange(place.slice(0, place[2] ? 3 : 2));
    }
    return el("label", say(`axis.${name}`), numberInput(place[axis], changed, { placeholder: 0, step: "any", "data-key": `${key}.${name}` }));
  };
  return el(".table-place", ["x", "y", "z"].map(part));
}

export const check = (label, checked, onchange, more = {}) =>
  el("label.table-check", el("input", { type: "checkbox", checked, onchange: (event) => onchange(event.target.checked), ...more }), label);

/** Options are `[value, label]` pairs. */
export function checklist(options, value, onchange, key) {
  let chosen = [...(value ?? [])];
  const box = ([one, label]) => {
    function changed(isOn) {
      chosen = [...chosen.filter((other) => !same(other, one)), ...(isOn ? [one] : [])];
      onchange(chosen);
    }
    return check(label, chosen.some((other) => same(other, one)), changed, { "data-key": `${key}.${one}` });
  };
  return el(".row", options.length ? options.map(box) : el("span.quiet", say("none")));
}

/** What a value of this kind may be, as pairs. `names` has the table's combatants and items. */
export function optionsOf(kind, stock, names) {
  if (kind.type === "choice") return Object.entries(stock.choices[kind.choice] ?? {});
  return names[kind.type]?.map((name) => [name, name]);
}

/** A labelled control for a stat, or for what a condition carries. */
export function valueField(kind, value, onchange, stock, names) {
  const [options, key] = [optionsOf(kind, stock, names), kind.id];
  if (kind.is_list && kind.is_of_own_items) {
    const listed = ({ target }) => onchange(target.value.split(",").map((one) => one.trim()).filter(Boolean));
    return labelled(kind.label, el("input", { value: [value ?? []].flat().join(", "), onchange: listed, "data-key": key }));
  }
  if (kind.is_list && options) return grouped(kind.label, checklist(options, value, onchange, key));
  if (kind.type === "position" && !kind.is_list) return grouped(kind.label, placeInput(value, onchange, stock.terrain, key));
  if (kind.type === "flag" && !kind.is_list) return check(capital(kind.label), isTrue(value), onchange, { "data-key": key });
  if (options) {
    const isNone = [undefined, null, "none"].includes(value);
    if (!isNone && !options.some(([one]) => one === value)) options.push([value, value]);
    const all = [...(kind.optional || isNone ? [["", say("none")]] : []), ...options];
    return labelled(kind.label, select(all, isNone ? "" : value, (one) => onchange(one || null), { "data-key": key }));
  }
  if (kind.type === "whole" && !kind.is_list) {
    const more = { least: kind.least, most: kind.most, placeholder: kind.placeholder, "data-key": key };
    return labelled(kind.label, numberInput(value, onchange, more));
  }
  const read = (text) => (kind.is_list ? text.split(/[\s,]+/).filter(Boolean) : text || undefined);
  const typed = ({ target }) => onchange(read(target.value));
  return labelled(kind.label, el("input", { value: String(value ?? ""), placeholder: kind.placeholder, onchange: typed, "data-key": key }));
}

/** The level of a condition or a trait, and what it carries. They are written into `giving`. */
export function givingFields(id, giving, onchange, stock, names) {
  const trait = stock.conditions[id] ?? stock.traits[id];
  const level = trait.has_level ? { level: { type: trait.level_type, least: 1, label: say("level") } } : {};
  const usual = newGiving(id, stock, names);
  return Object.entries({ ...level, ...trait.carries }).map(([name, kind]) => {
    function changed(value) {
      giving[name] = value === undefined ? usual[name] : value;
      onchange();
    }
    return valueField({ ...kind, id: `${id}.${name}`, placeholder: usual[name] }, giving[name], changed, stock, names);
  });
}

export function newGiving(id, stock, names) {
  const { has_level, carries } = stock.conditions[id] ?? stock.traits[id];
  const blank = { whole: 0, fraction: 0, unrolled: 0, text: "—", flag: false, position: [0, 0] };
  const first = (kind) => (kind.is_list ? [] : (blank[kind.type] ?? optionsOf(kind, stock, names)[0]?.[0]));
  const needed = Object.entries(carries).filter(([, kind]) => !kind.optional);
  return Object.fromEntries([...(has_level ? [["level", 1]] : []), ...needed.map(([name, kind]) => [name, first(kind)])]);
}

export const asWritten = (giving) => (Object.keys(giving).length ? giving : true);

/** A side's colour follows its place among the sides, unless it is called by one. */
export function sideClass(side, sides) {
  const named = ["red", "blue", say("pair.first_side"), say("pair.second_side")];
  const colourOf = (one) => named.indexOf(one) % 2;
  if (named.includes(side)) return `side-${colourOf(side)}`;
  const free = [0, 1, 2, 3, 4, 5].filter((number) => !sides.map(colourOf).includes(number));
  return `side-${free[sides.filter((one) => !named.includes(one)).indexOf(side) % free.length]}`;
}

export const initials = (name) => capital([...name].slice(0, 2).join(""));

/** Resolves to whether the work that the key names may be dropped. */
export const mayDrop = (key, details) => dialog({ title: say("ask.title"), body: el("p", say(`ask.${key}`, details)), action: say("ask.drop") });

/** Buttons that each show one pane of `node`, on a screen with no room for them all. */
export function paneTabs(node, panes) {
  const tab = ([pane, label]) => el("button", { type: "button", "data-pane": pane, onclick: () => show(pane) }, label);
  const tabs = el(".table-panes", { role: "group", "aria-label": say("pane.label") }, panes.map(tab));
  function show(pane) {
    node.dataset.shown = pane;
    for (const one of tabs.children) one.ariaPressed = one.dataset.pane === pane;
  }
  show(panes[0][0]);
  return { node: tabs, show };
}

/** The rarer tools of a bar. On a narrow screen they wait behind a button. */
export function moreTools(top, ...tools) {
  const onclick = ({ target }) => (target.ariaExpanded = top.classList.toggle("with-more"));
  const more = { type: "button", onclick, "aria-expanded": top.classList.contains("with-more"), "data-key": "more" };
  return [el("button.table-more", more, say("more")), el(".row.table-rarer", tools)];
}

export function playersSelect(sides, players, onchange) {
  const options = [
    ["[]", say("players.watch")],
    ...sides.map((side) => [JSON.stringify([side]), say("players.side", { side })]),
    ['["all"]', say("players.all")],
  ];
  const value = JSON.stringify(players);
  if (!options.some(([one]) => one === value)) options.push([value, say("players.side", { side: players[0] })]);
  return select(options, value, (one) => onchange(JSON.parse(one)), { "aria-label": say("players.label"), "data-key": "players" });
}
