// What there is before Python has loaded: the books of the games that come with Rulewright.

import { el, fill } from "../static/dom.js";
import { chosenLanguage } from "../static/memory.js";
import { LANGUAGES } from "./contents.js";

/** Resolves once Python is running, and never if it cannot. */
export async function showLoading(root, isRunning) {
  const wanted = [chosenLanguage(), ...navigator.languages, "en"].filter(Boolean);
  const { words, books } = wanted.map((code) => LANGUAGES[code.slice(0, 2)]).find(Boolean);
  const book = ({ name, file }) => el("a.tile", { href: new URL(file, root), target: "_blank" }, el("b", name));
  const status = el("div", { role: "status" }, el("progress", { "aria-label": words["loading.heading"] }));
  const heading = el("header", el("h1", words["loading.heading"]), el("p.quiet", words["loading.text"]));
  fill(document.getElementById("view"), el("div", el(".page.start", heading, status, el("section.stack", el("h2", words["loading.books"]), el(".tiles", books.map(book))))));
  if (await isRunning) return;
  fill(status, el("p.notice.error", words["loading.failed"]));
  await new Promise(() => {});
}
