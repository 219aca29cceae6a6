// Parties and set-ups that are kept in the pack, and carried from one fight to the next.

import { api, refresh } from "../api.js";
import { dialog, el, field, select, toast } from "../dom.js";
import { capital, mayDrop, say } from "./controls.js";
import { freeName } from "./sheet.js";

/** `parties` has the name that each side came under. With no `scenario`, it is the fight that is kept. */
export async function keep(sides, parties, scenario) {
  const [name, action] = [el("input", { required: true, oninput: () => offer(false) }), el("button.primary")];
  const options = [...sides.map((side) => [side, say("keep.side", { side })]), ["", say("keep.all")]];
  const what = select(options, sides.find((side) => Object.hasOwn(parties, side)) ?? (scenario ? "" : sides[0]), suggest);
  let replaces;

  function offer(toReplace) {
    replaces = toReplace;
    action.textContent = say(toReplace ? "keep.replace" : "keep.do");
  }
  function suggest() {
    name.value = Object.hasOwn(parties, what.value) ? parties[what.value] : what.value;
    offer(false);
  }
  async function submit() {
    const asked = { name: name.value.trim(), side: what.value };
    const { file } = await api("table/save", { ...asked, scenario, replaces }).catch((error) => {
      offer(Boolean(error.taken));
      throw error;
    });
    toast(say("keep.done", { file }));
    await refresh();
    return asked;
  }
  suggest();
  const body = [field(say("keep.what"), what), field(say("keep.name"), name), !scenario && el("p.quiet", say("keep.hint"))];
  return dialog({ title: say("keep.title"), body, actions: action, submit });
}

export const keepFight = ({ fight }) => keep(fight.board.sides, fight.parties);

export async function nextFight(replaces = false) {
  try {
    await api("table/next", { replaces });
    location.hash = "fight/setup";
  } catch (error) {
    if (!error.is_edited) throw error;
    if (await mayDrop("setup")) await nextFight(true);
  }
}

/** `sides` are pairs of a side and the names of those on it. Resolves to the side and the new scenario. */
export function bringParty({ label, scenario: party }, scenario, sides) {
  const own = freeName(label, sides.map(([side]) => side));
  const options = [...sides.map(([side, names]) => [side, say("party.instead", { side, names: names.join(", ") })]), [own, say("party.new")]];
  const former = Object.values(party.combatants)[0].side;
  const where = select(options, sides.some(([side]) => side === former) ? former : sides[0][0]);
  return dialog({
    title: say("party.title", { name: capital(label) }),
    body: [el("p", Object.keys(party.combatants).join(", ")), field(say("party.where"), where)],
    action: say("party.do"),
    submit: async () => ({ side: where.value, ...(await api("table/bring", { scenario, party, side: where.value })) }),
  });
}
