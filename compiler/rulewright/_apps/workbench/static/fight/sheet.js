// The form for one sheet. It edits the sheet in place, and writes only what is changed.

import { button, el, select } from "../dom.js";
import {
  asWritten, byLabel, capital, check, givingFields, grouped, isTrue, labelled, labels, newGiving,
  mayDrop, numberInput, placeInput, redraw, say, valueField,
} from "./controls.js";

const isMapping = (value) => value?.constructor === Object;

/** As the runtime lays a sheet over the stat block that it starts from. */
function overlay(base, top) {
  const merged = { ...base, ...top };
  for (const key of ["items", "qualities", "traits"].filter((one) => isMapping(base[one]) && isMapping(top[one]))) {
    merged[key] = { ...base[key], ...top[key] };
    for (const [name, entry] of Object.entries(top[key])) {
      if (isMapping(entry) && isMapping(base[key][name])) merged[key][name] = overlay(base[key][name], entry);
    }
  }
  return merged;
}

export const filledIn = (sheet, blocks) => overlay(blocks[sheet.from]?.sheet ?? {}, sheet);

export function freeName(stem, taken) {
  let name = stem;
  for (let number = 2; taken.includes(name); number += 1) name = `${stem}_${number}`;
  return name;
}

function put(sheet, key, value) {
  if (value === undefined) delete sheet[key];
  else sheet[key] = value;
}

const isBorne = (written) => ![undefined, "false", "no", "0"].includes(written?.toString());
const isOwn = ({ only_with }, { traits, qualities }) => !only_with.length || only_with.some((id) => isBorne((traits ?? qualities)?.[id]));

/** Whether a sheet says more than who starts from what, and where. */
export const hasOwnWork = (sheet) => Object.keys(sheet).some((key) => !["from", "side", "at"].includes(key));

/** A field that is cleared shows what then counts: the value in `inherited`, or else the default. */
export function statFields(owner, values, inherited, write, stock, names, wanted = () => true) {
  const fields = stock.fields.filter((one) => one.owner === owner && wanted(one) && isOwn(one, values));
  return fields.map((one) => {
    const kind = { ...one, placeholder: inherited[one.id] ?? (one.is_resource ? say("sheet.by_rules") : one.default) };
    const value = Object.hasOwn(values, one.id) ? values[one.id] : one.default;
    return valueField(kind, value, (changed) => write(one.id, changed), stock, names);
  });
}

/** `names()` gives the table's combatants, items and sides. */
export function sheetForm(sheet, stock, names, onchange) {
  const [node, opened] = [el(".stack.table-sheet"), new Set(["items", "group.0"])];
  const creature = () => stock.creatures[sheet.from]?.sheet ?? {};
  const whole = () => filledIn(sheet, stock.creatures);

  function write(key, value) {
    put(sheet, key, value);
    onchange();
  }
  function reshape(change) {
    change();
    onchange();
    draw();
  }
  function section(key, title, ...content) {
    const ontoggle = ({ target }) => (target.open ? opened.add(key) : opened.delete(key));
    return el("details", { open: opened.has(key), ontoggle }, el("summary", title), content);
  }
  function adder(label, options, add) {
    const list = select(options, options[0]?.[0], null, { "aria-label": label, "data-key": `${label}.list`, class: "grow" });
    return options.length > 0 && el(".row", list, button(label, () => reshape(() => add(list.value)), "", { "data-key": label }));
  }
  const remover = (name, remove) =>
    button("×", () => reshape(remove), "small plain", { "aria-label": say("remove_named", { name }) });

  function basics() {
    const from = [["", say("sheet.blank")], ...labels(stock.creatures)];
    const pick = (key, options) =>
      options.length > 1 &&
      labelled(say(`sheet.${key}`), select(byLabel(options), whole()[key] ?? stock.usual[key], (one) => write(key, one)));
    const sides = el("datalist", { id: "table-sides" }, names().sides.map((value) => el("option", { value })));
    const side = el("input", { value: sheet.side ?? "", placeholder: say("sheet.alone"), list: sides.id, onchange: ({ target }) => write("side", target.value.trim() || undefined) });
    const started = async (one) => (!hasOwnWork(sheet) || (await mayDrop("creature")) ? reshape(() => startFrom(one)) : draw());
    return el(
      ".table-fields",
      labelled(say("sheet.from"), select(from, sheet.from ?? "", started, { "data-key": "from" })),
      labelled(say("sheet.side"), side),
      pick("intention", Object.entries(stock.choices.intention ?? {})),
      pick("tactics", Object.entries(stock.tactics)),
      grouped(say("sheet.at"), placeInput(sheet.at, (at) => write("at", at), stock.terrain)),
      sides,
    );
  }
  function startFrom(id) {
    for (const key of Object.keys(sheet)) if (!["side", "at"].includes(key)) delete sheet[key];
    put(sheet, "from", id || undefined);
  }

  function stats() {
    const titleOf = (one) => (one.is_resource ? say("sheet.resources") : capital(one.group) || say("sheet.stats"));
    const own = stock.fields.filter((one) => one.owner === "combatant");
    const rank = (one) => (one.is_resource ? 2 : one.group ? 0 : 1);
    const titles = new Set(own.sort((one, other) => rank(one) - rank(other)).map(titleOf));
    return [...titles].map((title, number) => {
      const fields = statFields("combatant", whole(), creature(), write, stock, names(), (one) => titleOf(one) === title);
      return section(`group.${number}`, title, el(".table-fields.stats", fields));
    });
  }

  function item([name, written]) {
    const values = filledIn(isMapping(written) ? written : {}, stock.items);
    const inherited = filledIn({ ...creature().items?.[name], from: values.from }, stock.items);
    function own() {
      if (!isMapping(sheet.items)) sheet.items = {};
      if (!isMapping(sheet.items[name])) sheet.items[name] = {};
      return sheet.items[name];
    }
    function writeItem(key, value) {
      put(own(), key, value);
      onchange();
    }
    const label = capital(stock.items[values.from]?.label ?? name);
    const hands = numberInput(values.hands ?? 0, (value) => writeItem("hands", value), { least: 0, placeholder: inherited.hands ?? 0 });
    const qualities = Object.entries(stock.qualities).map(([id, trait]) => {
      const [level, set] = [values.qualities?.[id], (value) => writeItem("qualities", { ...own().qualities, [id]: value ?? false })];
      if (trait.level_type === "unrolled") return valueField({ type: "unrolled", label: trait.label, id }, level || "", set, stock, names());
      return trait.has_level ? labelled(trait.label, numberInput(Number(level) || "", set, { least: 0 })) : check(capital(trait.label), isTrue(level), set);
    });
    const fields = statFields("item", values, inherited, writeItem, stock, names());
    return el(
      ".table-item",
      { role: "group", "aria-label": label },
      section(`item.${name}`, label, el(".table-fields.stats", fields), qualities.length > 0 && [el("h3", say("sheet.qualities")), el(".table-fields.stats", qualities)]),
      el(".row", el("label", say("sheet.hands"), hands), remover(label, () => removeItem(name))),
    );
  }
  function removeItem(name) {
    // A sheet cannot take away what its creature has, so it takes the creature's place.
    if (stock.creatures[sheet.from]?.sheet.items?.[name]) {
      Object.assign(sheet, structuredClone(whole()));
      delete sheet.from;
    }
    delete sheet.items[name];
  }
  function addItem(id) {
    const name = freeName(id || "item", Object.keys(whole().items ?? {}));
    sheet.items = { ...sheet.items, [name]: id ? { from: id } : {} };
  }

  function condition([id, trait]) {
    const written = [whole()[id]].flat().at(-1);
    if (!isBorne(written)) return null;
    const giving = isMapping(written) ? { ...written } : trait.has_level ? { level: written } : {};
    const remove = () => put(sheet, id, stock.creatures[sheet.from]?.sheet[id] ? false : undefined);
    return el(
      "div",
      el(".row", el("span.grow", capital(trait.label)), remover(trait.label, remove)),
      el(".table-fields", givingFields(id, giving, () => write(id, asWritten(giving)), stock, names())),
    );
  }

  function writeTrait(id, value) {
    sheet.traits = { ...sheet.traits };
    put(sheet.traits, id, value);
    for (const one of stock.fields.filter((field) => field.owner === "combatant" && !isOwn(field, whole()))) delete sheet[one.id];
  }

  function trait([id, written]) {
    const { label, has_level } = stock.traits[id] ?? { label: id };
    const giving = isMapping(written) ? { ...written } : has_level ? { level: written } : {};
    const remove = () => writeTrait(id, stock.creatures[sheet.from]?.sheet.traits?.[id] ? false : undefined);
    const fields = givingFields(id, giving, () => (writeTrait(id, asWritten(giving)), onchange()), stock, ownNames());
    return el("div", el(".row", el("span.grow", capital(label)), remover(label, remove)), el(".table-fields", fields));
  }

  const ownNames = () => ({ ...names(), item: Object.keys(whole().items ?? {}) });

  function traits() {
    const own = Object.entries(whole().traits ?? {}).filter(([id, written]) => stock.traits[id] && isBorne(written));
    const add = (id) => writeTrait(id, asWritten(newGiving(id, stock, ownNames())));
    return section("traits", say("sheet.traits"), own.map(trait), adder(say("sheet.add_trait"), labels(stock.traits), add));
  }

  function draw() {
    const [items, conditions] = [Object.entries(whole().items ?? {}), labels(stock.conditions)];
    const give = (id) => (sheet[id] = asWritten(newGiving(id, stock, names())));
    const itemAdder = adder(say("sheet.add_item"), [...labels(stock.items), ["", say("sheet.plain_item")]], addItem);
    const parts = [
      basics(),
      section("items", say("sheet.items"), items.map(item), itemAdder),
      Object.keys(stock.traits).length > 0 && traits(),
      stats(),
      conditions.length > 0 &&
        section("conditions", say("sheet.conditions"), Object.entries(stock.conditions).map(condition), adder(say("sheet.add_condition"), conditions, give)),
    ];
    redraw(node, parts, "summary");
  }

  const showPlace = (at) => node.querySelector(".table-place").replaceWith(placeInput(at, (place) => write("at", place), stock.terrain));

  function moveTo(at) {
    showPlace(at);
    write("at", at);
  }

  draw();
  return { node, moveTo, showPlace, draw };
}
