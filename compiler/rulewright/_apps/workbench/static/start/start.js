// The start page: packs to open, and ways to begin one.

import { api, desk } from "../api.js";
import { base64Of, dialog, el, field, fill, select, tile } from "../dom.js";
import { folderField } from "../saving.js";
import { words } from "../words.js";
import { enter } from "./opening.js";
import { shelf } from "./shelf.js";

/** A title, and a folder that is named after it until it is given a name of its own. */
function titleField(folder) {
  let isNamed = false;
  folder.addEventListener("input", () => (isNamed = true));
  function oninput() {
    const name = title.value.toLowerCase().match(/[\p{L}\p{N}]+/gu)?.join("_");
    if (name && !isNamed) folder.value = name.slice(0, 56);
  }
  const title = el("input", { required: true, pattern: ".*\\S.*", maxlength: 120, oninput });
  return [title, field(words("new.title"), title, words("new.title_hint"))];
}

async function create(kind, control, sourceOf) {
  const [folder, labelled] = await folderField(words(`new.${kind}_folder`));
  const [title, titled] = kind === "bundle" ? [] : titleField(folder);
  const working = el("progress.working", { "aria-label": words(`new.${kind}`) });
  const body = [el("p", words(`new.${kind}_text`)), titled, field(words(`new.${kind}_source`), control), labelled, working];
  const submit = async () => enter("create", { kind, title: title?.value, folder: folder.value, ...(await sourceOf()) });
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

function openLink() {
  const input = el("input", { required: true, spellcheck: "false" });
  const submit = () => (location.hash = `link/${input.value.trim().split("#link/").at(-1)}`);
  return dialog({ title: words("new.link"), body: field(words("share.link"), input), action: words("start.go"), submit });
}

const section = (title, ...parts) => el("section.stack", el("h2", title), parts);

export async function show(container) {
  const { recent, games, starters } = await api("start");
  const packs = [...games, ...recent].map((one) => [one.pack, one.name]);
  const ways = {
    homebrew: () => createFrom("homebrew", packs),
    game: () => createFrom("game", starters.map((one) => [one, words(`starter.${one}`)])),
    copy: () => createFrom("copy", packs),
    bundle: createFromBundle,
    link: openLink,
  };
  const opener = (text) => (one) => tile(one.name, text(one), () => enter("open", { pack: one.pack }));
  const about = ({ text }) => text.split(/(?<=\.)\s/)[0];
  const recents = [recent.map(opener((one) => one.pack)), tile(words("start.open"), words("start.open_text"), openFolder)];
  const isHere = desk.state.is_in_browser;
  const own = section(words("start.recent"), isHere ? shelf(recent, () => show(container)) : el(".tiles", recents));
  const beginnings = Object.entries(ways).map(([kind, go]) => tile(words(`new.${kind}`), words(`new.${kind}_text`), go));
  fill(
    container,
    el(
      ".page.start",
      el("header", el("h1", words("start.heading")), el("p.quiet", words("start.text"))),
      recent.length > 0 && own,
      section(words("start.games"), el(".tiles", games.map(opener(about)), !recent.length && !isHere && recents)),
      section(words("start.new"), el(".tiles", beginnings)),
      !recent.length && isHere && own,
    ),
  );
}
