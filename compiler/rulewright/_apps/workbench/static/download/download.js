// The printed forms of the draft, and its bundle.

import { desk, job } from "../api.js";
import { el, field, fill, problems, select, tile } from "../dom.js";
import { share } from "../share/share.js";
import { words } from "../words.js";

const KINDS = ["book", "page", "cards", "screen", "sheets", "cover", "bundle", "python"];
const BADGES = { page: "HTML", bundle: "ZIP", python: "ZIP" };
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
  const tileOf = (kind, badge, go) => tile([words(`download.${kind}`), el("span.badge", badge)], words(`download.${kind}_text`), go);
  const tiles = [...KINDS.map((kind) => tileOf(kind, BADGES[kind] ?? "PDF", () => download(kind))), tileOf("share", words("share.link"), share)];
  const choices = el(
    ".choices",
    field(words("download.edition"), edition),
    field(words("download.paper"), paper),
    desk.state.bases.length > 0 && field(words("download.changes"), changes),
    el("label.row", lowInk, words("download.low_ink")),
    el("label.row", backs, words("download.backs")),
  );
  const heading = el("header", el("h1", words("tab.download")), el("p.quiet", words("download.text")));
  fill(container, el(".page.start", heading, choices, trouble, el(".tiles", tiles)));
}
