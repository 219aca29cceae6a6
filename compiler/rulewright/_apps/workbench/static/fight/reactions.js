// The reactions on offer: those that the fight has stopped for, and those that it has gone past.

import { button, el } from "../dom.js";
import { capital, say } from "./controls.js";

let showsMoments = false;

function groupedBy(chances, keyOf) {
  const groups = new Map();
  for (const one of chances) groups.set(keyOf(one), [...(groups.get(keyOf(one)) ?? []), one]);
  return [...groups.values()];
}

const twins = (chances) => groupedBy(chances, (one) => JSON.stringify([one.who, one.id]));
/** Of the moments for one reaction: that at which tactics would take it, or else the latest. */
const best = (chances) => twins(chances).map((some) => some.find((one) => one.is_a_habit && one.matters) ?? some.at(-1));

function asked({ decision, chances }) {
  if (decision?.kind !== "reaction") return [];
  return best(chances.filter((one) => (decision.has_gone_back ? one.at === decision.at : one.matters)));
}

const choice = (react, kind) => (one) => button(capital(one.label), () => react(one), kind, { title: one.moment, "data-id": one.id });

const byCombatant = (chances, react, kind) =>
  el(".table-groups", groupedBy(chances, (one) => one.who).map((some) => [el("b.table-who", some[0].who), el(".row", some.map(choice(react, kind)))]));

export const askedReactions = (fight, react) => byCombatant(asked(fight), react, "");

export function otherReactions(fight, react) {
  const shown = asked(fight);
  const rest = fight.chances.filter((one) => !shown.includes(one));
  if (!rest.length) return null;
  const latest = best(rest).filter((one) => !shown.some((other) => other.who === one.who && other.id === one.id));
  const moments = groupedBy(rest, (one) => one.at).reverse();
  const moment = (some) => [el("small", `${some[0].moment} · `, el("b", some[0].who)), el(".row", some.map(choice(react, "small")))];
  const title = say(shown.length ? "reactions.others" : "reactions.passed");
  return el(
    "section.table-others",
    { "aria-label": title },
    el("h3", title),
    byCombatant(latest, react, "small"),
    el("details", { open: showsMoments, ontoggle: ({ target }) => (showsMoments = target.open) }, el("summary", say("reactions.moments", { count: moments.length })), el(".table-groups", moments.map(moment))),
  );
}
