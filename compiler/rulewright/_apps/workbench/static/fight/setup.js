// Setting up a fight: who is in it, with what, and where.

import { api } from "../api.js";
import { button, el, fill, problems, select } from "../dom.js";
import { capital, initials, labelled, mapHint, mayDrop, moreTools, numberInput, paneTabs, playersSelect, redraw, same, say, sideClass } from "./controls.js";
import { createMap } from "./map.js";
import { bringParty, keep } from "./parties.js";
import { preferencesDialog } from "./preferences.js";
import { filledIn, freeName, hasOwnWork, sheetForm, statFields } from "./sheet.js";
import { simulate } from "./simulate.js";
import { terrainForm } from "./terrain_form.js";

const EFFORTS = [0, 50, 200, 800];

export function showSetup(container, { stock, setup: kept, fight, notice }, onstart) {
  const fresh = (number) => ({ scenario: structuredClone(stock.scenarios[number].scenario), is_edited: false, is_carried_on: false, parties: {}, policies: {}, muted: {} });
  stock.terrain = null;
  const setup = { ...fresh(0), seed: "", typed_dice: [], ...kept };
  const sheets = () => setup.scenario.combatants;
  const sideOf = (name) => sheets()[name].side ?? name;
  const sides = () => [...new Set(Object.keys(sheets()).map(sideOf))];
  const [map, list, editor, scene] = [createMap(), el(".stack.table-list"), el("section.table-editor.card.stack"), el("div")];
  const [players, trouble] = [el("span"), el(".table-trouble", { role: "alert" })];
  // `found` has the places that the terrain has given to those whose sheets give none.
  let [chosen, form, queue, found] = [Object.keys(sheets())[0], null, Promise.resolve(), {}];
  let previewed = { reactions: {}, out: [] };
  const standing = (name) => placeOf(sheets()[name].at ?? found[name]);

  function names() {
    const itemsOf = ([name, sheet]) => Object.keys(filledIn(sheet, stock.creatures).items ?? {}).map((item) => `${name}.${item}`);
    return { combatant: Object.keys(sheets()), item: Object.entries(sheets()).flatMap(itemsOf), sides: sides() };
  }

  // One at a time, so that each starts from what the last has left, and the server keeps the latest.
  function inTurn(work) {
    const done = queue.then(work);
    queue = done.catch(() => {});
    return done;
  }
  const send = (call) => inTurn(() => api(call, setup));

  function edited() {
    setup.is_edited = true;
    return changed();
  }

  async function changed() {
    if (!setup.players?.every((side) => ["all", ...sides()].includes(side))) setup.players = sides().slice(0, 1);
    lookAhead();
    drawTable();
    const shown = await send("table/preview");
    fill(trouble, shown.problems.map((problem) => el("p.notice.error", problem)));
    previewed = shown;
    if (!shown.terrain && !stock.terrain) return drawTable();
    const isNew = !same(shown.terrain, stock.terrain);
    [stock.terrain, found] = [shown.terrain, { ...found, ...shown.places }];
    if (isNew || !sheets()[chosen].at) form.showPlace(standing(chosen));
    drawTable();
  }

  /** The sides that nobody plays look ahead as far as the menu says. */
  function lookAhead() {
    const [effort, others] = [Number(opponent.value), sides().filter((side) => !["all", side].some((one) => setup.players.includes(one)))];
    if (effort) setup.scenario.lookahead = Object.fromEntries(others.map((side) => [side, effort]));
    else delete setup.scenario.lookahead;
  }

  function drawTable() {
    const combatants = Object.entries(sheets()).map(([name]) => ({ name, side: sideOf(name), at: standing(name) }));
    const picking = { targets: Object.keys(sheets()), chosen: [chosen], onname: choose, hint: mapHint(stock.terrain?.zones ? "setup_zone" : "setup", { name: chosen }) };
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
    const node = button([el("span.table-disc"), el("span.grow", el("b"), el("small"))], () => (choose(node.dataset.name), panes.show("editor")), "table-entry");
    return node;
  }

  function describe(node, { name, side }) {
    const [disc, text] = node.children;
    const creature = stock.creatures[sheets()[name].from]?.label;
    Object.assign(disc, { textContent: initials(name), className: `table-disc ${sideClass(side, sides())}`, ariaHidden: "true" });
    text.firstChild.textContent = name;
    text.lastChild.textContent = [creature && capital(creature), side, previewed.out.includes(name) && say("out")].filter(Boolean).join(" · ");
    node.dataset.name = name;
    node.ariaPressed = name === chosen;
  }

  function choose(name) {
    chosen = name;
    form = sheetForm(sheets()[name], stock, names, edited);
    const nameInput = el("input", { value: name, onchange: ({ target }) => rename(target), "data-key": "name" });
    const removal = button(say("remove"), remove, "danger", { disabled: Object.keys(sheets()).length < 2 });
    redraw(editor, [el(".row.table-naming", labelled(say("sheet.name"), nameInput), removal), form.node], "input");
    drawTable();
  }

  function rename(input) {
    const others = Object.keys(sheets()).filter((name) => name !== chosen);
    const name = freeName(input.value.trim() || chosen, others);
    setup.scenario.combatants = Object.fromEntries(Object.entries(sheets()).map(([old, sheet]) => [old === chosen ? name : old, sheet]));
    // With no side written, its name was its side, which others may be on.
    if (others.some((one) => sideOf(one) === chosen)) sheets()[name].side ??= chosen;
    follow(chosen, name);
    input.value = chosen = name;
    edited();
  }

  /** Whatever named a combatant follows it to its new name, or with null lets it go. */
  function follow(old, name) {
    for (const byName of [setup.policies, setup.muted].filter((one) => Object.hasOwn(one, old))) {
      const value = byName[old];
      delete byName[old];
      if (name) byName[name] = value;
    }
    inTurn(async () => {
      const { patches } = await api("table/references", { scenario: setup.scenario, names: { [old]: name } });
      for (const [path, value] of patches) {
        const holder = path.slice(0, -1).reduce((part, key) => part?.[key], setup.scenario) ?? {};
        if (value === null) delete holder[path.at(-1)];
        else holder[path.at(-1)] = value;
      }
      if (patches.some(([path]) => path[1] === chosen)) form.draw();
      if (patches.some(([path]) => path[0] === "scene")) drawScene();
    });
  }

  async function remove() {
    if (hasOwnWork(sheets()[chosen]) && !(await mayDrop("combatant", { name: chosen }))) return;
    delete sheets()[chosen];
    follow(chosen, null);
    choose(Object.keys(sheets())[0]);
    panes.show("roster");
    edited();
  }

  function add() {
    const { from } = sheets()[chosen];
    const name = freeName(from ?? say("sheet.newcomer"), Object.keys(sheets()));
    const below = () => [standing(chosen)[0], Math.min(...Object.keys(sheets()).map((one) => standing(one)[1])) - 1];
    sheets()[name] = { ...(from && { from }), side: sideOf(chosen), ...(!stock.terrain && { at: below() }) };
    choose(name);
    panes.show("editor");
    edited();
    editor.querySelector("input").select();
  }

  function sceneFields(owner) {
    const write = (id, value) => ((setup.scenario[owner] = { ...setup.scenario[owner], [id]: value }), edited());
    const fields = statFields(owner, setup.scenario[owner] ?? {}, {}, write, stock, names());
    return fields.length > 0 && el("details", el("summary", say(`sheet.${owner}`)), el(".table-fields", fields));
  }

  function terrainChanged(hasOtherPlaces) {
    if (hasOtherPlaces) for (const sheet of Object.values(sheets())) delete sheet.at;
    edited();
  }

  function drawScene() {
    fill(scene, terrainForm(setup.scenario, terrainChanged), ["scene", "options"].map(sceneFields));
  }

  function load() {
    const effort = Math.max(0, ...Object.values(setup.scenario.lookahead ?? {}));
    opponent.value = EFFORTS.find((one) => one >= effort) ?? EFFORTS.at(-1);
    choose(Object.keys(sheets())[0]);
    drawScene();
    changed();
  }

  function scenarios() {
    const option = (one, value) => el("option", { value }, capital(one.label) || say("setup.pair"));
    const group = (label, wanted) => {
      const options = stock.scenarios.map((one, number) => wanted.includes(one.kind) && option(one, number)).filter(Boolean);
      return options.length > 0 && el("optgroup", { label }, options);
    };
    const groups = [group(say("setup.fights"), ["fight", "pair"]), group(say("party.group"), ["party"]), group(say("setup.examples"), ["example"])];
    const onchange = ({ target }) => take(Number(target.value)).finally(() => (target.selectedIndex = 0));
    return el("select", { "aria-label": say("setup.load"), onchange }, el("option", { disabled: true, selected: true }, say("setup.load")), groups);
  }

  async function take(number) {
    const one = stock.scenarios[number];
    if (one.kind === "party") {
      const brought = await bringParty(one, setup.scenario, sides().map((side) => [side, Object.keys(sheets()).filter((name) => sideOf(name) === side)]));
      if (!brought) return;
      Object.assign(setup, { scenario: brought.scenario, is_edited: true, parties: { ...setup.parties, [brought.side]: one.label } });
    } else if (setup.is_edited && !(await mayDrop("setup"))) return;
    else Object.assign(setup, fresh(number));
    load();
  }

  async function keepSetup() {
    await queue;
    const kept = await keep(sides(), setup.parties, setup.scenario);
    if (!kept) return;
    if (kept.side) setup.parties[kept.side] = kept.name;
    else setup.is_edited = false;
    stock.scenarios = (await api("table/open")).stock.scenarios;
    fill(loader, scenarios());
    changed();
  }

  function choosePreferences() {
    const combatants = Object.keys(sheets()).map((name) => ({ name, side: sideOf(name), reactions: previewed.reactions[name] ?? [] }));
    return preferencesDialog(setup, combatants, stock, (chosenNow) => (Object.assign(setup, chosenNow), changed()));
  }

  async function start() {
    if (fight?.can_undo && !setup.is_carried_on && !(await mayDrop("fight"))) return;
    await send("table/start").then(onstart, (error) => fill(trouble, problems(error)));
  }

  const seed = numberInput(setup.seed, (value) => ((setup.seed = value ?? ""), changed()), { least: 0, placeholder: say("setup.random") });
  const opponent = select(EFFORTS.map((one) => [one, say(`ahead.${one}`)]), 0, changed, { "aria-label": say("ahead.label") });
  const [top, loader] = [el(".table-top"), el(".stack", scenarios())];
  const rarer = [
    fight && el("a", { href: "#fight" }, say("setup.back")),
    el("label.table-seed", say("setup.seed"), seed),
    players,
    opponent,
    button(say("preferences.open"), choosePreferences),
    button(say("keep.open"), keepSetup),
    button(say("simulate.open"), () => simulate(setup)),
  ];
  const bar = el(".row.table-bar", el("h1.grow", say("setup.title")), moreTools(top, rarer), button(say("setup.start"), start, "primary"));
  const roster = el("section.table-roster.stack", { "aria-label": say("combatants") }, loader, list, button(say("add_combatant"), add), scene);
  const node = el(".table.table-setup", fill(top, bar, notice && el("p.notice.warning", say(`notice.${notice}`)), trouble), roster, map.node, editor);
  const panes = paneTabs(node, [["roster", say("combatants")], ["editor", say("pane.sheet")], ["map", say("map.label")]]);
  top.after(panes.node);
  fill(container, node);
  load();
}

const placeOf = (at) => (Array.isArray(at) ? at.map((part) => Number(String(part).replace("−", "-")) || 0) : (at ?? [0, 0]));
