// The form's smallest parts: one value, and the buttons beside it.

import { button, el, fill, select, svg } from "../dom.js";
import { words } from "../words.js";
import { at, put } from "./body.js";
import { completions, statAt, valuesAt } from "./picks.js";

const PROSE = new Set(["text", "wording", "say", "else", "because"]);
const ICONS = {
  remove: "M4 4l8 8M12 4l-8 8",
  up: "M4 10l4-4 4 4",
  down: "M4 6l4 4 4-4",
  more: "M3.5 8h.01M8 8h.01M12.5 8h.01",
};
let lists = 0;

export const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export function iconButton(icon, about, onclick, more = {}) {
  const label = words(`form.${icon}`, { name: about });
  const picture = svg("svg", { viewBox: "0 0 16 16", "aria-hidden": true }, svg("path", { d: ICONS[icon] }));
  return button(picture, onclick, `icon ${icon}`, { title: label, "aria-label": label, ...more });
}

/** An input with the browser's own list of suggestions, which `suggest` makes from what is typed. */
export function suggesting(input, suggest) {
  const list = el("datalist", { id: `names-${++lists}` });
  const update = () => fill(list, suggest(input.value).map((value) => el("option", { value })));
  input.setAttribute("list", list.id);
  for (const event of ["focus", "input"]) input.addEventListener(event, update);
  return [input, list];
}

/** A menu that adds something. Arrow keys only move through it, so a button confirms. */
export function adder(label, options, add) {
  const menu = select([["", label], ...options], "", () => (confirm.hidden = !menu.value), { "aria-label": label });
  const confirm = button(words("form.add"), () => add(menu.value), "small primary", { hidden: true });
  return options.length > 0 && el(".adder", menu, confirm);
}

export function scalar(form, schema, path, label) {
  const value = at(form.body, path);
  function set(text) {
    // A field that is only being retyped stays in the rule, and so does any comment beside it.
    const mayGo = ["name", "text"].includes(path.join()) || (path[0] === "rows" && path.length === 3);
    put(form.body, path, text || (mayGo ? undefined : ""));
    form.changed();
  }
  const common = { "aria-label": label, value: value ?? "", oninput: (event) => set(event.target.value) };
  const stat = statAt(form, path);
  const isLevel = ["qualities", "traits"].includes(path.at(-2)) && form.names.levels.includes(path.at(-1));
  const isFlag = schema.type === "boolean" || stat?.type === "flag" || (!schema.isText && !schema.isFormula && !isLevel);
  if (isFlag && /^(true|false|yes|no)$/i.test(value ?? "")) {
    const onchange = (event) => set(String(event.target.checked));
    return el("input", { type: "checkbox", "aria-label": label, checked: /^[ty]/i.test(value), onchange });
  }
  if (schema.isText || path.at(-2) === "rulings") {
    const isProse = path.slice(-2).some((key) => PROSE.has(key) || key === "rulings");
    const placeholder = path.join() === "name" ? form.title : null;
    if (!isProse) return el("input", { ...common, placeholder });
    const silent = value === "" && path.at(-1) === "wording";
    return el("textarea", { ...common, value: common.value.trimEnd(), rows: 2, placeholder: silent && words("form.silent") });
  }
  const fixed = schema.enum && { closed: true, options: schema.enum.map((one) => [one, one]) };
  const picks = fixed ?? valuesAt(form, path);
  if (picks?.closed) {
    const options = picks.options.map(([id, name]) => [id, capitalized(name)]);
    if (!options.some(([id]) => id === value)) options.unshift([value ?? "", value ?? "—"]);
    return select(options, value ?? "", set, { "aria-label": label });
  }
  const isNumber = schema.type === "integer" || stat?.type === "whole" || ((isLevel || path.at(-2) === "params") && !/[dкд]/i.test(value ?? ""));
  const input = el("input.mono", { ...common, class: isNumber && "short", spellcheck: "false", autocomplete: "off" });
  if (picks) return suggesting(input, () => picks.options.map(([id]) => id));
  const isFormula = schema.isFormula || path.includes("modify") || ["cost", "change", "set"].includes(path.findLast((key) => typeof key === "string"));
  return isFormula ? suggesting(input, (typed) => completions(form, path, typed)) : input;
}
