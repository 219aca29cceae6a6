// One chapter: its page, and beside that its text, if it is one that the pack has written.

import { api, desk, follow, setState } from "../api.js";
import { button, dialog, el, fill, problems } from "../dom.js";
import { forThisTab } from "../memory.js";
import { chooseSide } from "../saving.js";
import { words } from "../words.js";
import { chapterPage } from "./page.js";
import { textEditor } from "./text.js";
import { toolbar } from "./toolbar.js";
import { say } from "./words.js";

const PAUSE_MS = 400;

/** The last good page stays, dimmed, while the draft has errors. */
function proof(place, signal) {
  const [note, sheet] = [el(".trouble", { role: "status" }), el("div", el("progress", { "aria-label": say("page.title") }))];
  let [isBusy, isDue] = [false, false];
  async function update() {
    isDue = true;
    if (isBusy) return;
    sheet.ariaBusy = isBusy = true;
    while (isDue && !signal.aborted) {
      isDue = false;
      const found = await follow("book.page", { place }, { signal }).catch((error) => error);
      const hasFailed = found instanceof Error;
      sheet.classList.toggle("behind", hasFailed);
      sheet.querySelector("progress")?.remove();
      fill(note, hasFailed && (found.waiting ? el(".notice.warning", found.message) : problems(found)));
      if (found && !hasFailed) fill(sheet, found.parts ? chapterPage(found) : el("p.empty", say("page.empty")));
    }
    sheet.ariaBusy = isBusy = false;
  }
  update();
  return { update, node: el("section.proof", { "aria-label": say("page.title"), tabindex: 0 }, note, sheet) };
}

const backLink = () => el("a", { href: "#book" }, `‹ ${say("chapters.all")}`);

export async function showChapter(container, chapter, signal) {
  const page = proof(chapter.place, signal);
  if (chapter.is_written) return showWriting(container, chapter, page, signal);
  desk.addEventListener("change", page.update, { signal });
  const why = chapter.base ? say("page.of_base", chapter) : say("page.of_rules");
  fill(container, el(".chapter.alone", el("header", backLink(), el("small", why)), page.node));
}

async function showWriting(container, { place: [, file], title }, page, signal) {
  const about = { file, opening: desk.state.opening };
  const storageKey = `unsent ${JSON.stringify(about)}`;
  let known = await api("book.chapter", about);
  if (signal.aborted) return;
  const [editor, refusal] = [textEditor(typed), el(".trouble", { role: "alert" })];
  const unsent = () => JSON.parse(forThisTab.get(storageKey));
  let [was, timer, queue] = [known.text, 0, Promise.resolve()];

  /** It waits in the tab's storage until the server has it, so that a reload cannot lose it. */
  function typed() {
    forThisTab.set(storageKey, JSON.stringify({ title, was, text: editor.text }));
    clearTimeout(timer);
    timer = setTimeout(flush, PAUSE_MS);
  }

  function adopt(found, text) {
    known = found;
    if (text !== undefined) editor.text = was = text;
    editor.mark(found.problems);
    fill(refusal);
    setState(found.state);
    if (!signal.aborted) page.update();
  }

  async function send(keep) {
    const edit = unsent();
    if (!edit) return;
    try {
      const found = await api("book.write", { ...about, ...edit, keep });
      const isLatest = editor.text === edit.text;
      was = edit.text;
      if (isLatest) forThisTab.remove(storageKey);
      else typed();
      adopt(found, isLatest && found.is_merged ? found.text : undefined);
    } catch (error) {
      fill(refusal, problems(error));
      if (error.gone) forThisTab.remove(storageKey);
      if (error.theirs && !document.querySelector("dialog")) {
        const body = [el("p", error.message), el("pre.differences", { tabindex: 0 }, error.theirs)];
        await chooseSide(title, body, send);
      }
    }
    desk.dispatchEvent(new Event("sent"));
  }

  const flush = () => (queue = queue.then(() => send()));

  /** Another tab, an editor or Undo has changed the draft. */
  async function catchUp() {
    const isStale = () => !signal.aborted && !unsent() && desk.state.revision > known.state.revision;
    if (!isStale()) return;
    const found = await api("book.chapter", about).catch((error) => error);
    if (!isStale()) return;
    if (found.gone) location.hash = "#book";
    else if (!(found instanceof Error)) adopt(found, found.text.trimEnd() === editor.text.trimEnd() ? undefined : found.text);
  }

  function remove() {
    async function submit() {
      await flush();
      const state = await api("book.remove", about);
      location.hash = "#book";
      setState(state);
    }
    const body = el("p", say(known.is_on_disk ? "editor.remove_saved" : "editor.remove_new", { file }));
    return dialog({ title: say("editor.remove_title"), body, action: say("editor.remove"), submit });
  }

  function showSide(side) {
    whole.dataset.side = side;
    for (const [name, one] of Object.entries(sides)) one.ariaPressed = String(name === side);
  }

  const sides = Object.fromEntries(["text", "page"].map((side) => [side, button(say(`editor.${side}`), () => showSide(side), "small")]));
  const tools = [el(".row.sides", Object.values(sides)), button(say("editor.remove"), remove, "plain small")];
  const writing = el("section.writing", toolbar(editor), editor.node, refusal);
  const whole = el(".chapter", el("header", backLink(), el("small.grow.mono", file), tools), writing, page.node);
  const left = unsent();
  [editor.text, was] = [left?.text ?? known.text, left?.was ?? known.text];
  showSide("text");
  fill(container, whole);
  editor.mark(known.problems);
  editor.focus();
  desk.pending = flush;
  desk.addEventListener("change", catchUp, { signal });
  if (left) await flush();
}
