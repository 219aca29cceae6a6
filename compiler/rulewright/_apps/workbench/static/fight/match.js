// A fight under way: the bar, the combatants, the map, the decision and the account.

import { api, desk } from "../api.js";
import { button, el, fill, toast } from "../dom.js";
import { createAccount } from "./account.js";
import { capital, initials, mayDrop, moreTools, paneTabs, placeWords, playersSelect, redraw, same, say, sideClass } from "./controls.js";
import { createDecision } from "./decision.js";
import { addCombatant, overrule, saveExample, showValues } from "./dialogs.js";
import { createMap } from "./map.js";
import { keepFight } from "./parties.js";
import { editPreferences } from "./preferences.js";

export function showFight(container, stock, first) {
  const [top, roster] = [el(".table-top"), el("section.table-roster.stack", { "aria-label": say("combatants") })];
  const table = { stock, fight: first, map: createMap(), decide, attempt, draw };
  const [decision, account] = [createDecision(table), createAccount(explain)];
  const node = el(".table.table-fight", top, roster, decision.node, table.map.node, account.node);
  const panes = paneTabs(node, [["account", say("account.title")], ["map", say("map.label")], ["roster", say("combatants")]]);
  top.after(panes.node);
  table.showPane = panes.show;

  function explain(line) {
    return api("table/explain", { line, version: table.fight.version });
  }

  /** Throws the reason for a refusal. */
  async function decide(order, details = {}) {
    node.ariaBusy = "true";
    try {
      draw(await api("table/decide", { order, version: table.fight.version, ...details }));
    } catch (error) {
      if (error.fight) draw(error.fight);
      throw error;
    } finally {
      node.ariaBusy = null;
    }
  }

  /** Resolves to whether it was done. A second click while the first is under way is dropped. */
  async function attempt(order, details, onrefused = (message) => toast(message, "error")) {
    if (node.ariaBusy) return false;
    return decide(order, details).then(() => true, (error) => (onrefused(error.message), false));
  }

  function draw(fight) {
    table.fight = fight;
    stock.terrain = fight.board.terrain;
    node.classList.toggle("watched", !fight.preferences.players.length || !fight.decision);
    redraw(top, [bar(fight), notice(fight)], "select");
    const adding = button(say("add_combatant"), () => (decision.pause(), addCombatant(table)), "", { "data-key": "add" });
    redraw(roster, [fight.board.combatants.map(card), adding], "button");
    if (!roster.contains(document.activeElement)) roster.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
    decision.draw();
    account.draw(fight.account);
  }

  function notice({ notice: key, can_carry_on }) {
    if (key !== "changed") return key && el("p.notice.warning", say(`notice.${key}`));
    const choose = (order) => async () => {
      decision.pause();
      if (order === "again" && table.fight.can_undo && !(await mayDrop("fight"))) return;
      if (await attempt(order)) await followRules(true);
    };
    const carryOn = { disabled: !can_carry_on, title: can_carry_on ? null : say("changed.not_now"), "data-key": "carry_on" };
    return el(
      ".notice.warning.row",
      el("p.grow", say("notice.changed")),
      button(say("changed.carry_on"), choose("carry_on"), "small", carryOn),
      button(say("changed.again"), choose("again"), "small", { "data-key": "again" }),
    );
  }

  function bar({ board, preferences, seed, can_undo, exchanges }) {
    const tool = (key, use, isPossible = true, kind = "") =>
      button(say(key), () => (decision.pause(), use(table)), kind, { disabled: !isPossible, "data-key": key });
    return el(
      ".row.table-bar",
      el("h1", board.round ? say("round", { number: board.round }) : say("before")),
      el("small.grow", say("seed", { seed })),
      tool("undo", () => attempt("undo"), can_undo, "repeats"),
      moreTools(
        top,
        playersSelect(board.sides, preferences.players, (players) => (decision.pause(), attempt("prefer", { players }))),
        tool("preferences.open", editPreferences),
        tool("keep.open", keepFight),
        tool("example.open", saveExample, exchanges.length),
        tool("new_fight", () => (location.hash = "fight/setup")),
      ),
    );
  }

  function card(one) {
    const { board } = table.fight;
    const label = (id) => capital(stock.fields.find((field) => field.id === id)?.label ?? id);
    const meter = ({ id, value, most, drains }) =>
      el(".table-meter", el("span", label(id)), el("b", `${value}/${most}`), el("progress", { max: most, value, class: drains ? "" : "fills", "aria-hidden": "true" }));
    const conditions = one.conditions.filter(({ id }) => stock.conditions[id]?.quiet === false);
    const badges = [
      one.out && el("span.badge.error", say("out")),
      conditions.map(({ id, level }) => el("span.badge.warning", `${stock.conditions[id].label} ${level ?? ""}`.trim())),
      one.resources.filter(({ most }) => !most).map(({ id, value }) => el("span.badge", { class: value ? "" : "spent" }, `${label(id)} ${value}`)),
    ];
    const about = [one.side, stock.choices.intention?.[one.intention], placeWords(one.at)];
    const held = one.items.filter((item) => item.hands).map((item) => item.label);
    const tool = (key, open) => button(say(key), () => (decision.pause(), open(table, one)), "small plain", { "data-key": `${key}.${one.name}` });
    return el(
      "article.card.table-card",
      { "aria-label": one.name, "aria-current": one.name === board.active ? "true" : null, class: one.out ? "out" : "" },
      el(".table-entry", el("span.table-disc", { class: sideClass(one.side, board.sides), "aria-hidden": "true" }, initials(one.name)), el("span.grow", el("b", one.name), el("small", about.filter(Boolean).join(" · ")))),
      one.resources.filter(({ most }) => most).map(meter),
      el(".table-badges", badges),
      one.traits.length > 0 && el("small.quiet", one.traits.map((id) => capital(stock.traits[id].label)).join(", ")),
      held.length > 0 && el("small", say("holding", { items: held.join(", ") })),
      el(".table-tools", tool("values.open", showValues), tool("referee.open", overrule)),
    );
  }

  async function followRules(hasNewRules) {
    const opened = await api("table/open");
    if (!opened.fight || opened.fight.version < table.fight.version) return;
    if (hasNewRules !== true && same(opened.fight, table.fight)) return;
    Object.assign(stock, opened.fight_stock);
    draw(opened.fight);
  }

  desk.addEventListener("change", followRules);
  container.addEventListener("leave", () => (desk.removeEventListener("change", followRules), decision.pause()));
  fill(container, node);
  draw(first);
  decision.node.querySelector("h2").focus();
}
