// Setting up a fight: who is in it, with what, and where.

import { api } from "../api.js";
import { button, el, fill, problems } from "../dom.js";
import { capital, initials, labelled, numberInput, playersSelect, redraw, say, sideClass } from "./controls.js";
import { createMap } from "./map.js";
import { filledIn, freeName, sheetForm, statFields } from "./sheet.js";

export function showSetup(container, { stock, setup: kept, fight, notice }, onstart) {
  const fresh = (number) => ({ scenario: structuredClone(stock.scenarios[number].scenario) });
  const setup = kept ?? { ...fresh(0), seed: "" };
  const sheets = () => setup.scenario.combatants;
  const sideOf = (name) => sheets()[name].side ?? name;
  const sides = () => [...new Set(Object.keys(sheets()).map(sideOf))];
  const [map, list, editor, scene] = [createMap(), el(".stack.table-list"), el("section.table-editor.card.stack"), el("div")];
  const [players, trouble] = [el("span"), el(".table-trouble", { role: "alert" })];
  let [chosen, form, queue] = [Object.keys(sheets())[0], null, Promise.resolve()];

  function names() {
    const itemsOf = ([name, sheet]) => Object.keys(filledIn(sheet, stock.creatures).items ?? {}).map((item) => `${name}.${item}`);
    return { combatant: Object.keys(sheets()), item: Object.entries(sheets()).flatMap(itemsOf), sides: sides() };
  }

  // One at a time, so that the server keeps the latest.
  function send(call) {
    const sent = queue.then(() => api(call, setup));
    queue = sent.catch(() => {});
    return sent;
  }

  async function changed() {
    if (!setup.players?.every((side) => ["all", ...sides()].includes(side))) setup.players = sides().slice(0, 1);
    drawTable();
    const shown = await send("table/preview");
    fill(trouble, shown.problems.map((problem) => el("p.notice.error", problem)));
  }

  function drawTable() {
    const combatants = Object.entries(sheets()).map(([name, sheet]) => ({ name, side: sideOf(name), at: placeOf(sheet) }));
    const picking = { targets: Object.keys(sheets()), chosen: [chosen], onname: choose, hint: say("map.setup", { name: chosen }) };
    const ground = Object.entries(setup.scenario.ground ?? {}).map(([label, item]) => ({ label, at: placeOf(item) }));
    map.draw({ combatants, ground, sides: sides() }, { ...picking, place: placeOf(sheets()[chosen]), onplace: (at) => form.moveTo(at) });
    // Entries are updated in place, so that a click that takes the focus from a field still lands.
    while (list.children.length > combatants.length) list.lastChild.remove();
    while (list.children.length < combatants.length) list.append(entry());
    combatants.forEach((one, number) => describe(list.children[number], one));
    const choice = playersSelect(sides(), setup.players ?? [], (who) => ((setup.players = who), changed()));
    if (choice.textContent !== players.textContent || choice.value !== players.firstChild.value) redraw(players, choice);
  }

  function entry() {
    const node = button([el("span.table-disc"), el("span.grow", el("b"), el("small"))], () => choose(node.dataset.name), "table-entry");
    return node;
  }

  function describe(node, { name, side }) {
    const [disc, text] = node.children;
    const creature = stock.creatures[sheets()[name].from]?.label;
    Object.assign(disc, { textContent: initials(name), className: `table-disc ${sideClass(side, sides())}`, ariaHidden: "true" });
    text.firstChild.textContent = name;
    text.lastChild.textContent = [creature && capital(creature), side].filter(Boolean).join(" · ");
    node.dataset.name = name;
    node.ariaPressed = name === chosen;
  }

  function choose(name) {
    chosen = name;
    form = sheetForm(sheets()[name], stock, names, changed);
    const nameInput = el("input", { value: name, onchange: ({ target }) => rename(target), "data-key": "name" });
    const removal = button(say("remove"), remove, "danger", { disabled: Object.keys(sheets()).length < 2 });
    redraw(editor, [el(".row.table-naming", labelled(say("sheet.name"), nameInput), removal), form.node], "input");
    drawTable();
  }

  function rename(input) {
    const others = Object.keys(sheets()).filter((name) => name !== chosen);
    const name = freeName(input.value.trim() || chosen, others);
    setup.scenario.combatants = Object.fromEntries(Object.entries(sheets()).map(([old, sheet]) => [old === chosen ? name : old, sheet]));
    input.value = chosen = name;
    changed();
  }

  function remove() {
    delete sheets()[chosen];
    choose(Object.keys(sheets())[0]);
    changed();
  }

  function add() {
    const { from } = sheets()[chosen];
    const name = freeName(from ?? say("sheet.newcomer"), Object.keys(sheets()));
    const lowest = Math.min(...Object.values(sheets()).map((sheet) => placeOf(sheet)[1]));
    sheets()[name] = { ...(from && { from }), side: sideOf(chosen), at: [placeOf(sheets()[chosen])[0], lowest - 1] };
    choose(name);
    changed();
    editor.querySelector("input").select();
  }

  function sceneFields(owner) {
    const write = (id, value) => ((setup.scenario[owner] = { ...setup.scenario[owner], [id]: value }), changed());
    const fields = statFields(owner, setup.scenario[owner] ?? {}, write, stock, names());
    return fields.length > 0 && el("details", el("summary", say(`sheet.${owner}`)), el(".table-fields", fields));
  }

  function load() {
    choose(Object.keys(sheets())[0]);
    fill(scene, ["scene", "options"].map(sceneFields));
    changed();
  }

  function scenarios() {
    const option = (one, value) => el("option", { value }, capital(one.label) || say("setup.pair"));
    const group = (label, wanted) => {
      const options = stock.scenarios.map((one, number) => wanted.includes(one.kind) && option(one, number)).filter(Boolean);
      return options.length > 0 && el("optgroup", { label }, options);
    };
    const onchange = ({ target }) => (Object.assign(setup, fresh(target.value)), load());
    const groups = [group(say("setup.fights"), ["fight", "pair"]), group(say("setup.examples"), ["example"])];
    return el("select", { "aria-label": say("setup.load"), onchange }, el("option", { disabled: true, selected: true }, say("setup.load")), groups);
  }

  const start = () => send("table/start").then(onstart, (error) => fill(trouble, problems(error)));
  const seed = numberInput(setup.seed, (value) => ((setup.seed = value ?? ""), changed()), { least: 0, placeholder: say("setup.random") });
  const bar = el(
    ".row.table-bar",
    el("h1.grow", say("setup.title")),
    fight && el("a", { href: "#fight" }, say("setup.back")),
    el("label.table-seed", say("setup.seed"), seed),
    players,
    button(say("setup.start"), start, "primary"),
  );
  const roster = el("section.table-roster.stack", { "aria-label": say("combatants") }, scenarios(), list, button(say("add_combatant"), add), scene);
  const warning = notice === "faulty" && el("p.notice.warning", say("notice.faulty"));
  fill(container, el(".table.table-setup", el(".table-top", bar, warning, trouble), roster, map.node, editor));
  load();
}

const placeOf = (sheet) => (Array.isArray(sheet?.at) ? sheet.at.map((part) => Number(String(part).replace("−", "-")) || 0) : [0, 0]);
