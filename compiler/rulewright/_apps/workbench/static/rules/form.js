// A rule's form, made from its JSON Schema.
//
// `form` has the rule's `body`, `kind`, `id` and `title`, the pack's `names`, the schema's `defs`,
// and two functions: `changed()` after typing, and `reshaped(path)` when fields come or go.

import { button, el } from "../dom.js";
import { language, words } from "../words.js";
import { at, drop, fresh, put, rename } from "./body.js";
import { adder, capitalized, iconButton, scalar, suggesting } from "./controls.js";
import { columnsOf, columnType, keysAt, statAt } from "./picks.js";

const FIRST = ["name", "from", "text", "type", "cost", "params", "rows"];
const LAST = ["wording", "describes", "stat_line", "rulings", "hidden"];
const ALWAYS = ["name", "text"];
// The key that a short form stands for, as `weapon: item` stands for `weapon: {type: item}`.
const LONG_FORMS = ["add", "type", "text"];

const typesOf = (schema) => [schema.type ?? "string"].flat();
const isBlock = (value) => value instanceof Map || (Array.isArray(value) && value.some(isBlock));
const slot = (selector, path, ...parts) => el(selector, { "data-path": JSON.stringify(path) }, parts);

function resolved(form, schema = {}) {
  if (!schema.$ref) return schema;
  const name = schema.$ref.split("/").at(-1);
  const own = { isText: name === "text", isFormula: name === "formula" || name === "cell" };
  return { ...form.defs[name], ...own, description: schema.description };
}

const verbsOf = (schema) => (schema.allOf ?? []).map((one) => one.if.required[0]);

/** A step's schema is that of its verb. */
function ownSchema(form, schema, value) {
  const verb = value instanceof Map && [...value.keys()].find((key) => verbsOf(schema).includes(key));
  if (verb) return { ...form.defs[`${verb}_step`], verb };
  if (!(value instanceof Map && schema.allOf)) return schema;
  return { ...resolved(form, schema.anyOf.at(-1)), verb: "do" };
}

function keyLabel(key, verb) {
  const found = [`key.${verb}_${key}`, `key.${key}`].find(words.has);
  return found ? words(found) : key;
}

function nameLabel({ names }, path) {
  const name = path.at(-1);
  const labels = [names.rules.stat, names.rules.resource, names.rules.value, names.labels];
  if (path.at(-2) === "qualities") labels.unshift(names.rules.quality);
  if (path.at(-2) === "traits") labels.unshift(names.rules.trait);
  const found = labels.find((one) => one && Object.hasOwn(one, name));
  return capitalized(found?.[name] ?? name.replaceAll("_", " ").replace(".", ": "));
}

function blank(form, schema, path) {
  const [types, stat] = [typesOf(schema), statAt(form, path)];
  if (["qualities", "traits"].includes(path.at(-2))) return form.names.levels.includes(path.at(-1)) ? "1" : "true";
  if (stat?.by) return fresh(new Map(Object.keys(form.names.choices[stat.by]).map((member) => [member, stat.default || "0"])));
  if (path.length === 2 && path[0] === "rows") return fresh(new Map());
  if (schema.type === "boolean" || stat?.type === "flag") return "true";
  if (stat || (types.includes("string") && !["rows", "members"].includes(path.at(-1)))) {
    return stat?.default || undefined;
  }
  if (types.includes("array")) return fresh([]);
  if (!types.includes("object")) return undefined;
  const parts = (schema.required ?? []).map((key) => [key, resolved(form, schema.properties[key])]);
  return fresh(new Map(parts.map(([key, part]) => [key, blank(form, part, [...path, key])])));
}

function insert(form, path, value) {
  put(form.body, path, value);
  form.reshaped(path);
}

function remover(form, path, label) {
  return iconButton("remove", label, () => {
    drop(form.body, path);
    form.reshaped(path.slice(0, -1));
  });
}

/** Turns a short form into the long one, or one entry into a list. */
function expander(form, schema, path, label) {
  const [value, types] = [at(form.body, path), typesOf(schema)];
  if ((value && typeof value === "object") || schema.isText || schema.isFormula) return null;
  const key = LONG_FORMS.find((one) => schema.properties?.[one]);
  if (!key && !types.includes("array")) return null;
  const longer = (now = at(form.body, path)) => fresh(key ? new Map([[key, now]]) : [now, undefined]);
  return iconButton("more", label, () => insert(form, path, longer()));
}

function editor(form, schema, path, label) {
  const value = at(form.body, path);
  if (path.join() === "rows" && value instanceof Map) return grid(form, schema);
  if (path.length === 3 && path[0] === "rows" && columnType(form, path[2]) === "text") schema = { isText: true };
  if (value instanceof Map) return mapping(form, ownSchema(form, schema, value), path);
  if (Array.isArray(value)) return list(form, schema, path, label);
  return scalar(form, schema, path, label);
}

function row(form, schema, path, label, isFixed) {
  const value = at(form.body, path);
  const isWide = isBlock(value) || (Array.isArray(value) && typesOf(resolved(form, schema.items))[0] === "object");
  // The schemas describe their keys in English.
  const title = [path.at(-1), language === "en" && schema.description].filter(Boolean).join(": ");
  const caption = el(path.length === 1 && isWide ? "h3.caption" : "span.caption", { title }, label);
  const tools = el(".tools", expander(form, schema, path, label), !isFixed && remover(form, path, label));
  const content = el(".content", editor(form, schema, path, label));
  return slot(isWide ? ".slot.wide" : ".slot", path, caption, content, tools);
}

export function mapping(form, schema, path) {
  const [value, properties] = [at(form.body, path), schema.properties ?? {}];
  const isKnown = (key) => Object.hasOwn(properties, key);
  const partOf = (key) => resolved(form, isKnown(key) ? properties[key] : schema.additionalProperties || {});
  const schemaOf = (key) => (schema.isText ? { isText: true } : partOf(key));
  const add = (key) => insert(form, [...path, key], value.get(key) ?? blank(form, schemaOf(key), [...path, key]));
  const fixed = path.length ? (schema.required ?? []) : ALWAYS;
  const keys = [...new Set([...value.keys(), ...fixed.filter((key) => !path.length && isKnown(key))])];
  const rank = (key) => (FIRST.includes(key) ? FIRST.indexOf(key) - FIRST.length : LAST.indexOf(key) + 1);
  if (!path.length) keys.sort((one, other) => rank(one) - rank(other));
  const rows = keys.map((key) => {
    const label = isKnown(key) ? keyLabel(key, schema.verb) : nameLabel(form, [...path, key]);
    const isTheVerb = schema.verb === "do" && !isKnown(key) && !keys.includes("do") && keys.filter((one) => !isKnown(one)).length === 1;
    return row(form, schemaOf(key), [...path, key], label, fixed.includes(key) || isTheVerb);
  });
  const absent = Object.keys(properties).filter((key) => !keys.includes(key));
  const options = absent.map((key) => [key, keyLabel(key, schema.verb)]);
  const picks = (schema.additionalProperties || statAt(form, path)?.by) && !schema.verb && keysAt(form, path);
  if (picks?.closed) {
    const more = picks.options.filter(([id]) => !value.has(id)).map(([id, name]) => [id, capitalized(name)]);
    options.push(...more.sort((one, other) => one[1].localeCompare(other[1], language)));
  }
  const label = words(path.at(-1) === "qualities" ? "form.add_quality" : "form.add_field");
  const adders = [adder(label, options, add), picks && !picks.closed && namer(words("form.add_name"), picks.options, add)];
  return el(".fields", rows, el(".adders", adders));
}

function namer(label, options, add) {
  const submit = () => input.value.trim() && add(input.value.trim());
  const input = el("input", {
    placeholder: label,
    "aria-label": label,
    autocomplete: "off",
    oninput: () => (confirm.hidden = !input.value.trim()),
    onkeydown: (event) => event.key === "Enter" && submit(),
  });
  const confirm = button(words("form.add"), submit, "small primary", { hidden: true });
  return el(".adder", options.length ? suggesting(input, () => options.map(([id]) => id)) : input, confirm);
}

function list(form, schema, path, label) {
  const [entries, own] = [at(form.body, path), resolved(form, schema.items)];
  const each = schema.isFormula ? { ...own, isFormula: true } : own;
  const append = (value) => insert(form, [...path, entries.length], value);
  function mover(icon, from, to, name) {
    function move() {
      entries.splice(to, 0, ...entries.splice(from, 1));
      form.reshaped([...path, to], `:scope > .tools .${icon}:enabled`);
    }
    return iconButton(icon, name, move, { disabled: to < 0 || to >= entries.length });
  }
  const items = entries.map((value, number) => {
    const [inner, name] = [[...path, number], `${label} ${number + 1}`];
    const content = el(".content", editor(form, each, inner, name));
    if (!isBlock(value)) return slot("li.chip", inner, content, remover(form, inner, name));
    const movers = [mover("up", number, number - 1, name), mover("down", number, number + 1, name)];
    return slot("li.step", inner, el(".tools", el("b", number + 1), movers, remover(form, inner, name)), content);
  });
  const verbs = verbsOf(each).map((verb) => [verb, words(`verb.${verb}`)]);
  function addStep(verb) {
    const step = form.defs[`${verb}_step`];
    // A choice reads best with its condition first.
    append(blank(form, verb === "then" ? { ...step, required: ["if", "then"] } : step, path));
  }
  const plain = () => append(blank(form, each, [...path, entries.length]));
  const more = verbs.length
    ? adder(words("form.add_step"), verbs, addStep)
    : button(words("form.add_entry"), plain, "small plain", { "aria-label": `${words("form.add")}: ${label}` });
  return el(".entries", items.length > 0 && el("ol", items), more);
}

function grid(form, schema) {
  const rows = form.body.get("rows");
  const used = [...rows.values()].flatMap((cells) => (cells instanceof Map ? [...cells.keys()] : []));
  const [declared, ofARow] = [columnsOf(form), schema.additionalProperties.properties];
  const isOwn = (key) => Object.hasOwn(ofARow, key) && !declared.includes(key);
  const partOf = (key) => resolved(form, isOwn(key) ? ofARow[key] : schema.additionalProperties.additionalProperties);
  // These are too large for a cell, and go under their row.
  const below = ["text", "requires", "steps", "repeats"].filter(isOwn);
  const columns = [...new Set([...used.filter(isOwn), ...declared, ...used])].filter((key) => !below.includes(key));
  const heading = (column) => (isOwn(column) ? keyLabel(column) : nameLabel(form, [column]));
  const hasEffects = ["roll", "menu", "inputs"].some((key) => form.body.has(key)) || used.some((key) => below.includes(key));
  function effects(key) {
    const has = (part) => rows.get(key) instanceof Map && rows.get(key).has(part);
    const path = (part) => ["rows", key, part];
    const parts = below.filter(has).map((part) => row(form, partOf(part), path(part), keyLabel(part)));
    const wanted = ["name", ...below].filter((part) => !has(part) && !columns.includes(part) && (part !== "repeats" || form.body.has("menu")));
    const add = (part) => insert(form, path(part), blank(form, partOf(part), path(part)) ?? "");
    const more = adder(words("form.add_to_row", { name: key }), wanted.map((part) => [part, keyLabel(part)]), add);
    return el("tr.effects", el("td", { colspan: columns.length + 2 }, el(".fields", parts, el(".adders", more))));
  }
  function line(key) {
    function onchange({ target }) {
      const name = target.value.trim();
      if (name && !rows.has(name)) rename(rows, key, name);
      form.reshaped(["rows", name], ".content input");
    }
    const cells = columns.map((column) => {
      const path = ["rows", key, Array.isArray(rows.get(key)) ? declared.indexOf(column) : column];
      return slot("td", path, el(".content", editor(form, partOf(column), path, `${key}, ${heading(column)}`)));
    });
    const name = el("input.mono", { value: key, "aria-label": `${words("form.row")} ${key}`, onchange });
    const first = slot("tr", ["rows", key], el("th", { scope: "row" }, name), cells, el("td", remover(form, ["rows", key], key)));
    return [first, hasEffects && !Array.isArray(rows.get(key)) && effects(key)];
  }
  const headings = [words("form.row"), ...columns.map(heading)].map((one) => el("th", { scope: "col" }, one));
  const table = el("table.grid", el("thead", el("tr", headings)), el("tbody", [...rows.keys()].map(line)));
  const add = (key) => insert(form, ["rows", key], rows.get(key) ?? new Map());
  return [el(".scrolls", table), namer(words("form.add_row"), [], add)];
}
