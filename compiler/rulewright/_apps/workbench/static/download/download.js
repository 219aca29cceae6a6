// The printed forms of the draft, and its bundle.

import { desk, job } from "../api.js";
import { button, el, field, fill, problems, select } from "../dom.js";
import { words } from "../words.js";

const KINDS = ["book", "cards", "screen", "sheets", "bundle"];

export function show(container) {
  const paper = select([["", words("download.own_paper")], ["a4", "A4"], ["letter", "Letter"]], "");
  const changes = select(["plain", "marked", "only"].map((how) => [how, words(`download.${how}`)]), "plain");
  const lowInk = el("input", { type: "checkbox" });
  const trouble = el("div", { role: "alert" });
  async function download(kind) {
    const asked = { kind, paper: paper.value, changes: changes.value, low_ink: lowInk.checked };
    fill(trouble);
    await job("download", asked, words(`download.${kind}`)).catch((error) => fill(trouble, problems(error)));
  }
  const tile = (kind) =>
    button(
      [el("b", words(`download.${kind}`), el("span.badge", kind === "bundle" ? "ZIP" : "PDF")), el("span", words(`download.${kind}_text`))],
      () => download(kind),
      "tile",
    );
  const choices = el(
    ".choices",
    field(words("download.paper"), paper),
    desk.state.bases.length > 0 && field(words("download.changes"), changes),
    el("label.row", lowInk, words("download.low_ink")),
  );
  const heading = el("header", el("h1", words("tab.download")), el("p.quiet", words("download.text")));
  fill(container, el(".page.start", heading, choices, trouble, el(".tiles", KINDS.map(tile))));
}
