// The decision that the fight is waiting for: a maneuver and its inputs, an answer, or watching on.

import { button, el, fill } from "../dom.js";
import { capital, heading, isTouched, labelled, numberInput, redraw, same, say } from "./controls.js";
import { diceForm } from "./dice.js";
import { keepFight, nextFight } from "./parties.js";
import { createPlan } from "./plan.js";
import { editPreferences } from "./preferences.js";
import { askedReactions, otherReactions } from "./reactions.js";

const PAUSE_BETWEEN_MANEUVERS = 1100;

export function createDecision(table) {
  const node = el("section.card.stack.table-decision", { "aria-label": say("decision.label"), onkeydown });
  // The maneuver whose inputs are being chosen; and the order that is being repeated, to watch.
  let [planning, running] = [null, null];

  const act = (label, order, details, kind = "") => button(label, () => table.attempt(order, details), kind);

  function onkeydown(event) {
    if (event.key === "Escape" && planning) planning.back();
  }

  function put(parts, picking) {
    redraw(node, parts, "h2");
    table.map.draw(table.fight.board, picking);
  }

  function draw() {
    const { decision, preferences, account } = table.fight;
    const wasPlanning = Boolean(planning);
    planning?.close();
    planning = null;
    node.scrollTop = 0;
    const others = otherReactions(table.fight, react);
    if (!decision) put([over(account.at(-1)), others]);
    else if (decision.kind === "dice") put([diceForm(table, decision), others]);
    else if (!preferences.players.length) put(watching(decision));
    else if (decision.maneuvers) put([decision.kind === "turn" ? menu(decision) : reactionMenu(decision), others, refusals(decision)]);
    else put([question(decision), others], answering(decision));
    if (wasPlanning) table.showPane("account");
    // The map, which may have had the focus, has nothing more to pick.
    if (wasPlanning) node.querySelector("h2").focus();
    // On a touch screen, a keyboard would cover the buttons for the faces.
    if (!isTouched() && node.contains(document.activeElement)) node.querySelector(".table-dice input")?.select();
  }

  function over({ text }) {
    const tools = [button(say("setup.next"), () => nextFight(), "primary"), button(say("keep.open"), () => keepFight(table))];
    return [heading(text), el(".row", tools), el("p.quiet", say("decision.over"))];
  }

  // Watching

  function watching({ who }) {
    const tool = (key, onclick, kind = "", dataKey = key) => button(say(`watch.${key}`), onclick, kind, { "data-key": dataKey });
    const tools = running
      ? tool("pause", pause, "primary", "run")
      : [tool("next", () => table.attempt("auto"), "primary repeats"), tool("run", () => run("auto", PAUSE_BETWEEN_MANEUVERS)), tool("round", () => table.attempt("round"), "repeats"), tool("end", () => run("round", 0))];
    return [heading(say("watch.title", { who })), el(".row", tools), el("p.quiet", say("watch.hint"))];
  }

  async function run(order, wait) {
    const mine = (running = {});
    draw();
    while (running === mine && table.fight.decision && table.fight.decision.kind !== "dice" && (await table.attempt(order))) {
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
    if (running === mine) pause();
  }

  function pause() {
    if (!running) return;
    running = null;
    draw();
  }

  // Maneuvers and reactions

  const title = ({ kind, text }) => heading(text, act(say("decision.auto"), "auto", {}, "plain"), act(say(`decision.decline_${kind}`), "decline", {}, "primary"));

  function menu(decision) {
    const legal = decision.maneuvers.filter((one) => !one.reason);
    const choice = (one) => button(capital(one.label), () => choose(one), "", { "data-id": one.id });
    const types = Object.entries({ ...table.stock.choices.maneuver_type, "": say("decision.other") });
    const groups = types.map(([type, label]) => [label, legal.filter((one) => one.type === type)]).filter(([, some]) => some.length);
    const group = ([label, some]) => [groups.length > 1 && el("h3", label), el(".row", some.map(choice))];
    return [title(decision), el(".table-groups", groups.map(group))];
  }

  function reactionMenu(decision) {
    const settings = button(say("reactions.settings"), () => editPreferences(table, decision.who), "small plain");
    return [title(decision), askedReactions(table.fight, react), el(".row.end", settings)];
  }

  function refusals({ kind, maneuvers }) {
    const refused = maneuvers.filter((one) => one.reason);
    const refusal = (one) =>
      el("li", el("span.grow", el("b", `${capital(one.label)}:`), " ", el("span.quiet", one.reason)), button(say("decision.allow"), () => choose(one), "small plain", { "data-id": one.id, "aria-label": say("decision.allow_named", { name: one.label }) }));
    return refused.length > 0 && el("details.table-refused", { open: kind === "turn" }, el("summary", say("decision.refused", { count: refused.length })), el("ul", refused.map(refusal)));
  }

  async function react(chance) {
    const goesBack = chance.at !== table.fight.decision?.at;
    if (!goesBack || (await table.attempt("back_to", { at: chance.at }))) await choose(chance, goesBack ? () => table.attempt("undo") : back);
  }

  async function choose(maneuver, onback = back) {
    if (!maneuver.has_inputs) return table.attempt("act", { id: maneuver.id, allow: Boolean(maneuver.reason) });
    planning?.close();
    const plan = (planning = createPlan(table, maneuver, onback));
    await plan.ready;
    if (planning !== plan) return;
    fill(node, plan.parts).scrollTop = 0;
    plan.focus();
  }

  function back() {
    const { id } = planning.maneuver;
    draw();
    [...node.querySelectorAll("[data-id]")].find((one) => one.dataset.id === id)?.focus();
  }

  // Questions

  function question({ who, text, options, least, most, default: usual }) {
    const asked = heading(`${who ?? say("decision.narrator")}: ${text}`, act(say("decision.auto"), "auto", {}, "plain"));
    if (options) return [asked, el(".row", options.map(({ value, label }) => act(capital(label), "answer", { value }, same(value, usual) ? "primary" : "")))];
    const input = numberInput(usual, () => {}, { least, most, required: true });
    function onsubmit(event) {
      event.preventDefault();
      table.attempt("answer", { value: input.value });
    }
    return [asked, el("form.row.table-naming", { onsubmit }, labelled(say("decision.range", { least, most }), input), el("button.primary", say("decision.answer")))];
  }

  function answering({ type, options = [] }) {
    if (type !== "combatant") return {};
    return { targets: options.map((one) => one.value), onname: (value) => table.attempt("answer", { value }) };
  }

  return { node, draw, pause };
}
