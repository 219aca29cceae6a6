// A maneuver whose inputs are being chosen, in a form and on the map.

import { api } from "../api.js";
import { button, el, fill } from "../dom.js";
import { capital, checklist, grouped, heading, labelled, mapHint, numberInput, placeInput, redraw, same, say } from "./controls.js";

export function createPlan(table, maneuver, onback) {
  const { who } = table.fight.decision;
  const [going, refusal, form] = [button("", () => go(Boolean(shown.reason))), el("div", { role: "status" }), el(".stack")];
  const chosen = {};
  let [shown, asking, isClosed, hasShownTheMap] = [{ inputs: [] }, null, false, false];

  function ask() {
    const mine = api("table/plan", { id: maneuver.id, with: chosen })
      .catch((error) => ({ inputs: shown.inputs, reason: error.message }))
      .then((plan) => mine === asking && !isClosed && draw(plan));
    return (asking = mine);
  }

  function set({ name }, value) {
    chosen[name] = value;
    ask();
  }

  // The latest choices may still be on their way. `allow` is what the button said when pressed.
  async function go(allow) {
    await asking;
    if (shown.lacking) return;
    const given = shown.inputs.filter(({ value, optional }) => optional || value !== null);
    const inputs = Object.fromEntries(given.map(({ name, value }) => [name, value]));
    if (!isClosed) table.attempt("act", { id: maneuver.id, with: inputs, allow });
  }

  /** Leaves alone what has not changed, and a number that is being typed. */
  function draw(plan) {
    const typing = document.activeElement.closest("input[type=number]");
    plan.inputs.forEach((input, number) => {
      const slot = form.children[number] ?? form.appendChild(el("div"));
      if (!same(input, shown.inputs[number]) && !slot.contains(typing)) redraw(slot, inputField(input), "button, input");
    });
    while (form.children.length > plan.inputs.length) form.lastChild.remove();
    shown = plan;
    going.textContent = say(plan.reason ? "decision.allow_anyway" : "decision.go");
    going.className = plan.reason ? "danger" : "primary";
    going.disabled = Boolean(plan.lacking);
    const said = plan.lacking ? say("decision.choose", { input: plan.lacking }) : plan.reason;
    fill(refusal, said && el("p.notice.warning", capital(said)));
    if (plan.inputs.some((one) => one.type === "position") && !hasShownTheMap) table.showPane("map");
    hasShownTheMap = true;
    table.map.draw(table.fight.board, picking(plan.inputs));
  }

  function inputField(input) {
    const [{ name, label, value, options }, onchange] = [input, (one) => set(input, one)];
    if (input.is_list) return grouped(label, checklist(options.map((one) => [one.value, one.label]), value, onchange, name));
    if (input.type === "position") return grouped(label, placeInput(value, onchange, table.stock.terrain, name));
    if (!options) return labelled(label, numberInput(value, onchange, { least: input.least, most: input.most }));
    const option = (one) =>
      button(one.label, () => onchange(one.value), one.reason ? "refused" : "", { "aria-pressed": same(one.value, value), title: one.reason, "data-key": `${name}.${one.value}` });
    return grouped(label, el(".row", options.map(option)));
  }

  function picking(inputs) {
    const [place, target] = ["position", "combatant"].map((type) => inputs.find((one) => one.type === type && !one.is_list));
    const from = table.fight.board.combatants.find((one) => one.name === who).at;
    const targets = target?.options.map((one) => one.value).filter(Boolean);
    return {
      onconfirm: () => go(false),
      oncancel: onback,
      ...(target && { targets, chosen: [target.value], onname: (name) => set(target, name), hint: mapHint("target") }),
      ...(place && { place: place.value, from, within: place.within, ends: place.ends, path: place.path, onplace: (at) => set(place, at), hint: mapHint(table.stock.terrain?.zones ? "zone" : "place") }),
    };
  }

  return {
    maneuver,
    back: onback,
    parts: [heading(`${who}: ${maneuver.label}`, button(say("decision.back"), onback, "plain"), going), form, refusal],
    ready: ask(),
    focus: () => (going.disabled ? form.querySelector("button, input") : going)?.focus(),
    close: () => (isClosed = true),
  };
}
