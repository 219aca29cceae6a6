// Saving, and files that changed on disk in the meantime.

import { api, desk, job, refresh, setState } from "./api.js";
import { button, dialog, el, field, fill, toast } from "./dom.js";
import { unsentTitles } from "./sync.js";
import { words } from "./words.js";

/** It starts with a name that no folder has yet. */
export async function folderField(name) {
  const input = el("input", { value: await api("free_folder", { name }), required: true, spellcheck: "false", onfocus: () => input.select() });
  return [input, field(words("folder.label"), input, words("folder.hint", { here: desk.state.here }))];
}

export async function save() {
  await desk.pending();
  await refresh();
  for (const file of desk.state.conflicts) if (!(await settle(file))) return;
  const write = async (folder) => setState(await api("save", { folder }));
  if (desk.state.folder) await write();
  else {
    const [input, labelled] = await folderField(desk.state.id);
    const body = [el("p", words(desk.state.is_untitled ? "folder.why" : "folder.why_titled", { name: desk.state.bases.at(-1) })), labelled];
    const submit = () => write(input.value);
    if (!(await dialog({ title: words("folder.title"), body, action: words("save"), submit }))) return;
  }
  if (desk.unkept) return toast(words("unkept.save"), "error");
  // A browser that is short of room clears first the sites that have not asked.
  if (desk.state.is_in_browser) navigator.storage?.persist().catch(() => {});
  const left = unsentTitles();
  if (left.length) return toast(words("saved_without", { folder: desk.state.folder, names: left.join(", ") }), "error");
  toast(words(desk.state.errors ? "saved_with_errors" : "saved", { folder: desk.state.folder }));
}

function differences(lines) {
  const sides = { "-": "theirs", "+": "mine" };
  const rows = lines.map((line) => {
    const side = sides[line[0]];
    const text = line[0] === "@" ? "…" : line.slice(1);
    return el("div", { class: side }, el("b", side && words(`conflict.${side}`)), el("span", text));
  });
  return el(".differences.mono", { tabindex: 0 }, rows);
}

/** Asks which of two versions stays. Resolves to whether one was chosen. */
export function chooseSide(title, body, keep) {
  let side;
  const choice = (one) => el("button", { onclick: () => (side = one) }, words(`conflict.keep_${one}`));
  const actions = [choice("theirs"), choice("mine")];
  return dialog({ title, body, actions, submit: () => keep(side), wide: true });
}

async function settle(file) {
  const { theirs, lines } = await api("conflict", { file });
  const body = [el("p", words(theirs === null ? "conflict.deleted" : "conflict.why")), differences(lines)];
  const keep = async (side) => setState(await api("settle", { file, theirs, keep: side }));
  return chooseSide(words("conflict.title", { file }), body, keep);
}

export const backUp = () => job("shelf.back_up", {}, words("shelf.back_up"));

let [lastAlerts, lastReload, lastRestored] = [];

export function showAlerts(offline) {
  const { conflicts = [], reloaded, revision } = desk.state;
  if (reloaded && reloaded.revision === revision && lastReload !== revision) {
    lastReload = revision;
    toast(words("reloaded", { files: reloaded.files.join(", ") }));
  }
  if (desk.state.is_restored && lastRestored !== (lastRestored = desk.state.opening)) toast(words("restored"));
  if (lastAlerts === (lastAlerts = JSON.stringify([offline || "", conflicts, desk.unkept]))) return;
  const conflict = (file) =>
    el(
      ".notice.warning.row",
      { role: "alert" },
      el("p", words("conflict.title", { file })),
      button(words("conflict.compare"), () => settle(file), "small"),
    );
  const stopped = offline && el(".notice.error", { role: "alert" }, offline);
  const unkept = desk.unkept && el(".notice.error.row", { role: "alert" }, el("p.grow", words(`unkept.${desk.unkept}`)), button(words("shelf.back_up"), backUp, "small"));
  fill(document.getElementById("alerts"), stopped, unkept, conflicts.map(conflict));
}
