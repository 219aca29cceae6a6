// The start page: packs to open, and ways to begin one.

import { api, setState } from "../api.js";
import { base64Of, button, dialog, el, field, fill, select } from "../dom.js";
import { folderField } from "../saving.js";
import { words } from "../words.js";

/** Opens a pack, but never drops unsaved work without asking. */
async function enter(name, asked) {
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

function create(kind, control, sourceOf) {
  const [folder, labelled] = folderField(words(`new.${kind}_folder`));
  const body = [el("p", words(`new.${kind}_text`)), field(words(`new.${kind}_source`), control), labelled];
  const submit = async () => enter("create", { kind, folder: folder.value, ...(await sourceOf()) });
  return dialog({ title: words(`new.${kind}`), body, action: words("new.create"), submit });
}

function createFrom(kind, options) {
  const menu = select(options, options[0][0]);
  return create(kind, menu, () => ({ source: menu.value }));
}

function createFromBundle() {
  const input = el("input", { type: "file", required: true });
  const sourceOf = async () => ({ source: input.files[0].name, content: await base64Of(input.files[0]) });
  return create("bundle", input, sourceOf);
}

function openFolder() {
  const input = el("input", { required: true, spellcheck: "false" });
  const submit = () => enter("open", { pack: input.value });
  return dialog({ title: words("start.open"), body: field(words("folder.label"), input), action: words("start.go"), submit });
}

const tile = (title, text, onclick) => button([el("b", title), el("span", text)], onclick, "tile");
const section = (title, ...parts) => el("section.stack", el("h2", title), parts);

export async function show(container) {
  const { recent, games, starters } = await api("start");
  const packs = [...games, ...recent].map((one) => [one.pack, one.name]);
  const ways = {
    homebrew: () => createFrom("homebrew", packs),
    game: () => createFrom("game", starters.map((one) => [one, words(`starter.${one}`)])),
    copy: () => createFrom("copy", packs),
    bundle: createFromBundle,
  };
  const opener = (text) => (one) => tile(one.name, text(one), () => enter("open", { pack: one.pack }));
  const about = ({ text }) => text.split(/(?<=\.)\s/)[0];
  const recents = [recent.map(opener((one) => one.pack)), tile(words("start.open"), words("start.open_text"), openFolder)];
  const beginnings = Object.entries(ways).map(([kind, go]) => tile(words(`new.${kind}`), words(`new.${kind}_text`), go));
  fill(
    container,
    el(
      ".page.start",
      el("header", el("h1", words("start.heading")), el("p.quiet", words("start.text"))),
      recent.length > 0 && section(words("start.recent"), el(".tiles", recents)),
      section(words("start.games"), el(".tiles", games.map(opener(about)), !recent.length && recents)),
      section(words("start.new"), el(".tiles.pairs", beginnings)),
    ),
  );
}
