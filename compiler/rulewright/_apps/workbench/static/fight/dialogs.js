// What is done beside the fight: the referee's overrides, a combatant's numbers, and examples.

import { api, refresh } from "../api.js";
import { button, dialog, el, field, fill, problems, select, toast } from "../dom.js";
import { working } from "./account.js";
import { asWritten, capital, check, givingFields, labels, newGiving, say, valueField } from "./controls.js";
import { freeName, sheetForm } from "./sheet.js";

function namesOn({ combatants, ground, sides }) {
  const items = [...combatants.flatMap((one) => one.items), ...ground];
  return { combatant: combatants.map((one) => one.name), item: items.map((one) => one.path), sides };
}

export async function showValues(_, { name }) {
  const { values } = await api("table/values", { name });
  const body = values.length ? el(".table-values", { tabindex: 0 }, values.map((one) => working({ ...one, of: "" }))) : el("p.quiet", say("values.none"));
  await dialog({ title: say("values.title", { name }), body, wide: values.length > 6 });
}

/** All that the referee can set from a combatant's card, in groups. */
function settable({ stock, fight: { board } }, who) {
  const stats = (owners, path, values, wanted = () => true) =>
    stock.fields
      .filter((one) => owners.includes(one.owner) && Object.hasOwn(values, one.id) && wanted(one))
      .map((kind) => ({ path: `${path}.${kind.id}`, kind, value: values[kind.id] }));
  const own = (id, kind) => ({ path: `${who.name}.${id}`, kind: { id, label: say(`sheet.${id}`), ...kind }, value: who[id] });
  const hands = (item) => ({ path: `${item.path}.hands`, kind: { type: "whole", least: 0, label: say("sheet.hands") }, value: item.hands });
  const condition = ([id, label]) => ({ path: `${who.name}.${id}`, kind: { label }, condition: id });
  const places = [own("at", { type: "position" }), ...(who.intention ? [own("intention", { type: "choice", choice: "intention" })] : [])];
  const isShown = ({ kind }) => who.resources.some((one) => one.id === kind.id && one.drains);
  const resources = stats(["combatant"], who.name, who.stats, (one) => one.is_resource);
  return [
    [say("sheet.resources"), resources.sort((one, other) => isShown(other) - isShown(one))],
    [say("sheet.conditions"), labels(stock.conditions).map(condition)],
    [say("sheet.stats"), [...places, ...stats(["combatant"], who.name, who.stats, (one) => !one.is_resource)]],
    ...who.items.map((item) => [capital(item.label), [hands(item), ...stats(["item"], item.path, item.stats)]]),
    [say("sheet.scene"), stats(["scene", "options"], "scene", board.scene)],
  ].filter(([, entries]) => entries.length);
}

export function overrule(table, who) {
  const [{ stock }, names, groups, place] = [table, namesOn(table.fight.board), settable(table, who), el(".table-fields")];
  let ruling;

  function conditionFields(id) {
    const [giving, borne] = [newGiving(id, stock, names), who.conditions.find((one) => one.id === id)];
    if (borne?.level) giving.level = borne.level;
    let isOn = !borne;
    const write = () => (ruling.value = isOn && asWritten(giving));
    write();
    return [check(say("referee.has", { name: who.name }), isOn, (on) => ((isOn = on), write())), givingFields(id, giving, write, stock, names)];
  }

  function pick(wanted) {
    const { path, kind, value, condition } = groups.flatMap(([, entries]) => entries).find((one) => one.path === wanted);
    ruling = { path, value };
    const changed = (one) => (ruling.value = one ?? null);
    fill(place, condition ? conditionFields(condition) : valueField({ ...kind, label: say("referee.value") }, value, changed, stock, names));
  }

  const option = ({ path, kind }) => el("option", { value: path }, capital(kind.label));
  const what = el("select", { onchange: () => pick(what.value) }, groups.map(([label, entries]) => el("optgroup", { label }, entries.map(option))));
  function remove({ target }) {
    target.closest("dialog").close();
    table.attempt("remove", { name: who.name });
  }
  pick(what.value);
  return dialog({
    title: say("referee.title", { name: who.name }),
    body: [field(say("referee.what"), what), place],
    action: say("referee.set"),
    submit: () => table.decide("set", ruling),
    extra: [button(say("referee.remove"), remove, "danger"), el("span.grow.table-gap")],
  });
}

export function addCombatant(table) {
  const [{ board }, names] = [table.fight, namesOn(table.fight.board)];
  const lowest = Math.min(...board.combatants.map((one) => one.at[1]));
  const [from] = Object.keys(table.stock.creatures);
  const sheet = { ...(from && { from }), side: board.sides[0] };
  if (!board.terrain) sheet.at = [board.combatants[0].at[0], lowest - 1];
  const name = el("input", { value: freeName(say("sheet.newcomer"), names.combatant), required: true });
  return dialog({
    title: say("add_combatant"),
    body: [field(say("sheet.name"), name), el(".table-scrolling", sheetForm(sheet, table.stock, () => names, () => {}).node)],
    action: say("referee.add"),
    submit: () => table.decide("add", { name: name.value.trim(), sheet }),
  });
}

export async function saveExample(table) {
  const { exchanges, version } = table.fight;
  const [name, shown] = [el("input", { required: true }), el(".table-scrolling")];
  const which = select(exchanges.map((text, number) => [number, `${number + 1}. ${text}`]), exchanges.length - 1, pick);
  const asked = () => ({ number: Number(which.value), name: name.value.trim(), version });

  async function preview() {
    const wanted = asked();
    const parts = await api("table/example", wanted).then(({ text }) => el("pre.table-yaml", { tabindex: 0 }, text), problems);
    if (wanted.number === asked().number) fill(shown, parts);
  }
  function pick() {
    name.value = exchanges[which.value].replace(/\.$/, "");
    preview();
  }
  name.addEventListener("change", preview);
  pick();
  const saved = await dialog({
    title: say("example.title"),
    body: [el("p.quiet", say("example.hint")), field(say("example.which"), which), field(say("example.name"), name), shown],
    action: say("example.add"),
    submit: () => api("table/example", { ...asked(), keep: true }),
    wide: true,
  });
  if (!saved) return;
  table.draw(saved.fight);
  toast(say("example.added", { file: saved.file }));
  await refresh();
}
