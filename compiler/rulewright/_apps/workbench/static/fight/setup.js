// Setting up a fight: who is in it, with what, and where.

import { api } from "../api.js";
import { button, el, fill, problems } from "../dom.js";
import { capital, initials, labelled, numberInput, playersSelect, redraw, same, say, sideClass } from "./controls.js";
import { createMap } from "./map.js";
import { filledIn, freeName, sheetForm, statFields } from "./sheet.js";
import { terrainForm } from "./terrain_form.js";

export function showSetup(container, { stock, setup: kept, fight, notice }, onstart) {
  const fresh = (number) => ({ scenario: structuredClone(stock.scenarios[number].scenario) });
  stock.terrain = null;
  const setup = kept ?? { ...fresh(0), seed: "" };
  const sheets = () => setup.scenario.combatants;
  const sideOf = (name) => sheets()[name].side ?? name;
  const sides = () => [...new Set(Object.keys(sheets()).map(sideOf))];
  const [map, list, editor, scene] = [createMap(), el(".stack.table-list"), el("section.table-editor.card.stack"), el("div")];
  const [players, trouble] = [el("span"), el(".table-trouble", { role: "alert" })];
  // `found` has the places that the terrain has given to those whose sheets give none.
  let [chosen, form, queue, found] = [Object.keys(sheets())[0], null, Promise.resolve(), {}];
  const standing = (name) => placeOf(sheets()[name].at ?? found[name]);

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
    if (!shown.terrain && !stock.terrain) return;
    const isNew = !same(shown.terrain, stock.terrain);
    [stock.terrain, found] = [shown.terrain, { ...found, ...shown.places }];
    if (isNew || !sheets()[chosen].at) form.showPlace(standing(chosen));
    drawTable();
  }

  function drawTable() {
    const combatants = Object.entries(sheets()).map(([name]) => ({ name, side: sideOf(name), at: standing(name) }));
    const picking = { targets: Object.keys(sheets()), chosen: [chosen], onname: choose, hint: say(stock.terrain?.zones ? "map.setup_zone" : "map.setup", { name: chosen }) };
    const ground = Object.entries(setup.scenario.ground ?? {}).map(([label, item]) => ({ label, at: placeOf(item?.at) }));
    map.draw({ combatants, ground, sides: sides(), terrain: stock.terrain }, { ...picking, place: standing(chosen), onplace: (at) => form.moveTo(at) });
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
    const below = () => [standing(chosen)[0], Math.min(...Object.keys(sheets()).map((one) => standing(one)[1])) - 1];
    sheets()[name] = { ...(from && { from }), side: sideOf(chosen), ...(!stock.terrain && { at: below() }) };
    choose(name);
    changed();
    editor.querySelector("input").select();
  }

  function sceneFields(owner) {
    const write = (id, value) => ((setup.scenario[owner] = { ...setup.scenario[owner], [id]: value }), changed());
    const fields = statFields(owner, setup.scenario[owner] ?? {}, write, stock, names());
    return fields.length > 0 && el("details", el("summary", say(`sheet.${owner}`)), el(".table-fields", fields));
  }

  function terrainChanged(hasOtherPlaces) {
    if (hasOtherPlaces) for (const sheet of Object.values(sheets())) delete sheet.at;
    changed();
  }

  function load() {
    choose(Object.keys(sheets())[0]);
    fill(scene, terrainForm(setup.scenario, terrainChanged), ["scene", "options"].map(sceneFields));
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

const placeOf = (at) => (Array.isArray(at) ? at.map((part) => Number(String(part).replace("−", "-")) || 0) : (at ?? [0, 0]));
