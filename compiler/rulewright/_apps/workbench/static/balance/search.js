// A search for strong play, and its tactics as a rule of the draft.

import { api, setState } from "../api.js";
import { addressOf, button, el, fill, problems } from "../dom.js";
import { fightFields, say, timedJob } from "./parts.js";

export function searchPart({ fights }, chosen, signal) {
  const result = el(".stack", { role: "status" });

  async function adopt() {
    try {
      const { id, state } = await api("balance.adopt");
      location.hash = addressOf("tactics", id);
      setState(state);
    } catch (error) {
      result.append(...problems(error));
    }
  }

  const onpart = ({ tried, wins }) => fill(result, el("p", say("search.tried", { tried }), " ", wins && say("search.so_far", { wins })));
  const ondone = ({ verdict, play, notes, tactics }) =>
    fill(
      result,
      el("p.notice", { class: tactics && "warning" }, verdict),
      Object.entries(play).map(([heading, sentences]) => el("div", el("b", heading), el("ol", sentences.map((one) => el("li", one))))),
      notes.map((note) => el("p.quiet", note)),
      tactics && el(".row", button(say("search.adopt"), adopt)),
    );
  const { controls, place } = timedJob("search", signal, { asked: () => ({ scenario: chosen.scenario, side: chosen.side }), onpart, ondone, result });
  return [el(".choices", fightFields(fights, chosen), controls), place, result];
}
