// The printed forms of the draft, and its bundle.

import { desk, job } from "../api.js";
import { button, el, field, fill, problems, select } from "../dom.js";
import { words } from "../words.js";

const KINDS = ["book", "page", "cards", "screen", "sheets", "cover", "bundle"];
const BADGES = { page: "HTML", bundle: "ZIP" };
const PAPERS = [["a4", "A4"], ["a5", "A5"], ["letter", "Letter"], ["6x9", "6 × 9 in"]];

export function show(container) {
  const paper = select([["", words("download.own_paper")], ...PAPERS], "");
  const edition = select(["narrator", "players"].map((whose) => [whose, words(`download.${whose}`)]), "narrator");
  const changes = select(["plain", "marked", "only"].map((how) => [how, words(`download.${how}`)]), "plain");
  const [lowInk, backs] = [el("input", { type: "checkbox" }), el("input", { type: "checkbox" })];
  const trouble = el("div", { role: "alert" });
  async function download(kind) {
    const asked = { kind, edition: edition.value, paper: paper.value, changes: changes.value, low_ink: lowInk.checked, backs: backs.checked };
    fill(trouble);
    await job("download", asked, words(`download.${kind}`)).catch((error) => fill(trouble, problems(error)));
  }
  const tile = (kind) =>
    button(
      [el("b", words(`download.${kind}`), el("span.badge", BADGES[kind] ?? "PDF")), el("span", words(`download.${kind}_text`))],
      () => download(kind),
      "tile",
    );
  const choices = el(
    ".choices",
    field(words("download.edition"), edition),
    field(words("download.paper"), paper),
    desk.state.bases.length > 0 && field(words("download.changes"), changes),
    el("label.row", lowInk, words("download.low_ink")),
    el("label.row", backs, words("download.backs")),
  );
  const heading = el("header", el("h1", words("tab.download")), el("p.quiet", words("download.text")));
  fill(container, el(".page.start", heading, choices, trouble, el(".tiles", KINDS.map(tile))));
}
