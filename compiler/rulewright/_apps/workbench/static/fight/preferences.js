// Whose dice are typed, and when each combatant is asked about reactions.

import { dialog, el, select } from "../dom.js";
import { byLabel, capital, check, checklist, say } from "./controls.js";

const POLICIES = ["matters", "every", "tactics", "never"];

/** `opened` is the combatant whose reactions are listed from the start. */
export function preferencesDialog(preferences, combatants, stock, apply, opened) {
  const { players = [], typed_dice, policies, muted } = preferences;
  const chosen = structuredClone({ typed_dice, policies, muted });
  const played = combatants.filter(({ side }) => players.includes("all") || players.includes(side));

  function dice(side) {
    const changed = (isOn) => (chosen.typed_dice = [...chosen.typed_dice.filter((one) => one !== side), ...(isOn ? [side] : [])]);
    return check(say("preferences.typed", { side }), chosen.typed_dice.includes(side), changed);
  }

  function reactions({ name, reactions: own }) {
    const ofIts = (byName, usual) => (Object.hasOwn(byName, name) ? byName[name] : usual);
    const policy = select(POLICIES.map((one) => [one, say(`preferences.${one}`)]), ofIts(chosen.policies, POLICIES[0]), (one) => (chosen.policies[name] = one), { "aria-label": name });
    const summary = el("summary");
    function mute(ids) {
      chosen.muted[name] = ids;
      summary.textContent = say("preferences.muted", { count: ids.length });
    }
    mute(ofIts(chosen.muted, []));
    const options = byLabel(own.map((id) => [id, capital(stock.reactions[id])]));
    return el(".table-policy", { role: "group", "aria-label": name }, el("b.table-who", name), policy, el("details", { open: name === opened }, summary, checklist(options, chosen.muted[name], mute, name)));
  }

  const body = el(
    ".table-preferences",
    el("h3", say("preferences.dice")),
    el("div", [...new Set(combatants.map((one) => one.side))].map(dice)),
    Object.keys(stock.reactions).length > 0 && [
      el("h3", say("preferences.reactions")),
      el("p.quiet", say(played.length ? "preferences.hint" : "preferences.nobody")),
      played.filter((one) => one.reactions.length).map(reactions),
    ],
  );
  return dialog({ title: say("preferences.open"), body, action: say("preferences.apply"), submit: () => apply(chosen) });
}

export const editPreferences = (table, opened) =>
  preferencesDialog(table.fight.preferences, table.fight.board.combatants, table.stock, (chosen) => table.decide("prefer", chosen), opened);
