// Which names are valid at a place in a rule. A list is `closed` when nothing else will do.

import { at, keysOf, partOf } from "./body.js";

const EVERYWHERE = { scene: "scene", options: "options", active: "combatant", round: "", combatants: "" };
const FUNCTIONS = "floor ceil abs min max sum count any all first distance toward away way sees burst cone line dice doubled stepped".split(" ");
const NAMING_KEYS = ["let", "roll", "ask", "as", "for_each"];
const EFFECTS = ["quality", "condition", "trait", "intention", "passive"];

const closed = (labels) => ({ closed: true, options: Object.entries(labels ?? {}) });
const open = (names) => ({ options: (names ?? []).map((name) => [name, name]) });
const rulesOf = (names, ...kinds) => Object.assign({}, ...kinds.map((kind) => names.rules[kind]));

/** The stat that a key of an item's or a creature's sheet stands for. */
export function statAt({ names, kind }, path) {
  const isSheet = kind === "item" || kind === "creature";
  const isStat = isSheet && (path.length === 1 || (path.length === 3 && path[0] === "items"));
  return isStat && Object.hasOwn(names.stats, path.at(-1)) ? names.stats[path.at(-1)] : null;
}

/** The type of a table's column, as it is written. */
export function columnType({ body }, name) {
  const column = partOf(body.get("columns"), name);
  return partOf(column, "type") ?? (typeof column === "string" ? column : body.get("type"));
}

/** With two keys, they may go without saying. */
export function columnsOf({ body, names }) {
  const written = body.get("columns");
  return Array.isArray(written) ? written : written ? keysOf(written) : Object.keys(names.choices[body.get("across")] ?? {});
}

export function valuesAt(form, fullPath) {
  const { names, kind } = form;
  const path = fullPath.filter((part) => typeof part === "string");
  const [key, outer, isTop] = [path.at(-1), path.at(-2), path.length === 1];
  const stat = statAt(form, fullPath) ?? (isTop && key === "default" && names.stats[form.id]);
  if (stat && Object.hasOwn(names.choices, stat.type)) return closed(names.choices[stat.type]);
  const column = kind === "table" && path[0] === "rows" && columnType(form, key);
  if (column && Object.hasOwn(names.choices, column)) return open(Object.keys(names.choices[column]));
  if (["params", "with", "terms", "modify", "qualities", "traits"].includes(outer)) return null;
  if (isTop && key === "from") return closed(names.rules[kind]);
  if (isTop && (key === "allows" || (key === "type" && kind === "maneuver"))) {
    return closed(names.choices.maneuver_type);
  }
  if (key === "from" && path[0] === "items") return closed(names.rules.item);
  if (key === "type" || ["inputs", "columns", "carries"].includes(outer)) return open(names.types);
  return new Map([
    ["do", () => closed(rulesOf(names, "procedure", "maneuver"))],
    ["can", () => closed(rulesOf(names, "procedure", "maneuver"))],
    ["give", () => closed(names.rules.condition)],
    ["remove", () => closed(names.rules.condition)],
    ["includes", () => closed(names.rules.condition)],
    ["immune", () => (Array.isArray(at(form.body, fullPath.slice(0, -1))) ? closed(names.rules.condition) : null)],
    ["by", () => (isTop && ["stat", "resource"].includes(kind) ? closed(rulesOf(names, "choice", "table")) : null)],
    ["across", () => open(Object.keys(rulesOf(names, "choice", "table")))],
    ["cost", () => (kind === "table" && isTop ? open(keysOf(form.body.get("columns"))) : null)],
    ["only_with", () => closed(names.rules[form.body.get("of") === "item" ? "quality" : "trait"])],
    ["intention", () => closed(names.rules.intention)],
    ["tactics", () => closed(names.rules.tactics)],
    ["follow", () => closed(names.rules.tactics)],
    ["stand_in", () => closed(names.rules.resource)],
    ["before", () => closed(rulesOf(names, ...EFFECTS))],
    ["after", () => closed(rulesOf(names, ...EFFECTS))],
    ["overrides", () => closed(rulesOf(names, ...EFFECTS))],
    ["option", () => closed(names.rules.option)],
    ["what", () => open(names.banned)],
    ["when", () => (outer === "stat_line" ? null : open(names.moments))],
    ["until", () => open([...names.durations, ...names.moments])],
  ]).get(key)?.();
}

/** The names that may be added to the mapping at this path. */
export function keysAt({ names, kind, body }, path) {
  const [key, holder] = [path.at(-1), at(body, path.slice(0, -1))];
  const verb = keysOf(holder).find((one) => Object.hasOwn(names.inputs, one));
  const callee = partOf(holder, "do") ?? partOf(holder, "can") ?? verb;
  const namedIn = (action) => Object.keys(names.named[action] ?? {});
  const statsOf = (owner) => {
    const own = Object.entries(rulesOf(names, "stat", "resource"));
    return closed(Object.fromEntries(own.filter(([id]) => names.stats[id].owner === owner)));
  };
  if (!path.length) return statsOf(kind === "item" ? "item" : "combatant");
  if (path.length === 2 && path[0] === "items") return statsOf("item");
  const by = statAt({ names, kind }, path)?.by || (path.join() === "default" && body.get("by"));
  if (by) return closed(names.choices[by]);
  if (path.length === 2 && path[0] === "rows") return open(columnsOf({ body, names }));
  if (key === "qualities") return closed(names.rules.quality);
  if (key === "traits") return closed(names.rules.trait);
  if (path.at(-2) === "traits") return open(names.carries[key]);
  if (key === "items") return open(Object.keys(names.rules.item ?? {}));
  if (path[0] === "cost") return closed(names.rules.resource);
  if (key === "with" || key === verb) return open(names.inputs[callee] ?? names.carries[partOf(holder, "give")]);
  if (key === "during") {
    const own = names.moments.filter((one) => one.startsWith(`${callee}.`));
    return open(own.map((one) => one.split(".")[1]));
  }
  if (key !== "modify") return open([]);
  if (path.length > 1) return open(namedIn(callee ?? hostOf(body, path)));
  const procedures = Object.keys(names.rules.procedure ?? {});
  const inside = procedures.flatMap((id) => namedIn(id).map((name) => `${id}.${name}`));
  return open([...Object.keys(names.rules.value ?? {}), ...inside]);
}

/** The action that a reaction, trigger, ban or modifier hooks. */
function hostOf(body, path) {
  if (path[0] === "modify") return path[1]?.includes(".") ? path[1].split(".")[0] : undefined;
  const holder = ["triggers", "forbid"].includes(path[0]) ? at(body, path.slice(0, 2)) : body;
  const [moment] = [partOf(holder, "when") ?? partOf(holder, "what")].flat();
  return moment?.replace(/^(before|after) /, "").split(".")[0];
}

/** Each name that a formula here may start with, and the owner of what may follow its dot. */
function scopeAt({ names, kind, id, body }, path) {
  const own = [...keysOf(body.get("params")), ...keysOf(body.get("inputs"))];
  own.push(...keysOf(body.get("carries")), body.get("level"), body.get("key"));
  path.forEach((part, depth) => {
    const steps = typeof part === "number" ? at(body, path.slice(0, depth)).slice(0, part) : [];
    if (depth < path.length - 2 && steps.length === part) steps.push(at(body, path.slice(0, depth + 1)));
    own.push(...steps.flatMap((step) => NAMING_KEYS.map((key) => partOf(step, key))));
  });
  const known = own.filter((name) => name && typeof name === "string");
  const scope = Object.fromEntries(known.map((name) => [name, names.named[id]?.[name] ?? ""]));
  const host = hostOf(body, path);
  if (host) scope.trigger = `action ${host}`;
  if (EFFECTS.includes(kind)) {
    Object.assign(scope, { bearer: "combatant" }, kind === "quality" && { item: "item" });
    Object.assign(scope, names.members[`action ${host}`]);
  } else if (kind === "value" || kind === "resource") {
    const owner = body.get("of") ?? "combatant";
    Object.assign(scope, { self: owner }, names.members[owner]);
  } else if (kind !== "table" || path.length > 3) scope.actor = "combatant";
  const tables = Object.keys(names.rules.table ?? {});
  const bare = Object.fromEntries([...tables, ...FUNCTIONS].map((name) => [name, ""]));
  return { ...scope, ...EVERYWHERE, ...names.members.scene, ...bare, ...scope };
}

/** The ways to finish the last name of a formula. */
export function completions(form, path, typed) {
  const [, chain, start] = /((?:[\p{L}\d_]+\.)*)([\p{L}\d_]*)$/u.exec(typed);
  const isPrice = path[0] === "cost" && (path.length === 1 || typeof path.at(-1) === "number");
  let members = isPrice ? { ...form.names.rules.resource, free: "" } : scopeAt(form, path);
  for (const name of chain.split(".").slice(0, -1)) members = form.names.members[members[name]] ?? {};
  const before = typed.slice(0, typed.length - start.length);
  const fitting = Object.keys(members).filter((name) => name.startsWith(start) && name !== start);
  return fitting.map((name) => before + name);
}
