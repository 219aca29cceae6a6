// Opening a pack, and offering the homebrews of a game that was opened by itself.

import { api, desk, setState } from "../api.js";
import { button, dialog, el, fill } from "../dom.js";
import { words } from "../words.js";

const MOST_OFFERED = 4;

/** Opens a pack, but never drops unsaved work without asking. */
export async function enter(name, asked) {
  let state;
  try {
    state = await api(name, asked);
  } catch (error) {
    if (!error.unsaved) throw error;
    const question = { title: words("start.discard_title"), body: el("p", error.message) };
    if (!(await dialog({ ...question, action: words("start.discard") }))) return;
    state = await api(name, { ...asked, discard: true });
  }
  history.pushState(null, "", "#rules");
  setState(state);
}

let offeredFor;

/** Until there is an edit, by which its reader has chosen to start afresh. */
export async function offerHomebrews() {
  const [{ opening, folder, unsaved }, place] = [desk.state, document.getElementById("offer")];
  if (!opening || folder || unsaved.length) return fill(place);
  if (offeredFor === (offeredFor = opening)) return;
  fill(place);
  const found = (await api("homebrews")).slice(0, MOST_OFFERED);
  if (!found.length || desk.state.opening !== opening) return;
  const opener = ({ name, pack }) => button(words("start.offer_open", { name }), () => enter("open", { pack }), "small primary", { title: pack });
  const lead = el("p", words("start.offer", { name: desk.state.bases.at(-1) }));
  fill(place, el(".notice.row", lead, found.map(opener), button(words("start.afresh"), () => fill(place), "small")));
}
