// The list of a draft's changes, and the Import view.

import { api, desk, refresh } from "../api.js";
import { button, el, fill, problems, toast, useStyles } from "../dom.js";
import { share } from "../share/share.js";
import { staleWords } from "../stale.js";
import { words } from "../words.js";
import { card, lines, say } from "./cards.js";
import { cellsPanel } from "./cells.js";
import { friendPanel } from "./friend.js";

useStyles("changes/changes.css");

export async function show(container, [tab]) {
  if (tab !== "import") return showChanges(container);
  const panels = await Promise.all([friendPanel(), cellsPanel()]);
  const catchUp = () => panels.forEach((one) => one.catchUp());
  if (!container.isConnected) return;
  desk.addEventListener("change", catchUp);
  container.addEventListener("leave", () => desk.removeEventListener("change", catchUp));
  fill(container, el(".page.stack.changes", el("h1", say("import")), panels.map(({ node }) => node)));
}

async function showChanges(container) {
  const [lead, list, last] = [el("p.quiet"), el(".stack"), el("div", { role: "status" })];
  const heading = el("h1.grow", { tabindex: -1 }, say("title"));
  let [drawn, shown] = [0];

  /** The second click of two would land on whatever has moved up under the pointer. */
  const once = (act) => (event) => event.detail < 2 && act();

  async function draw() {
    const mine = ++drawn;
    const found = await api("changes.list").catch((error) => error);
    if (mine !== drawn) return;
    // A button that is replaced while it is pressed is never clicked.
    if (shown === (shown = JSON.stringify(found))) return;
    if (found instanceof Error) return fill(list, problems(found));
    fill(lead, say(found.is_homebrew ? "lead.homebrew" : "lead.game"));
    const row = (title) => (part) =>
      el("li.row", lines(part.lines), revertButton(part, `${title}: ${part.lines[0]}`));
    const stray = ({ id, text }) => row(say("strays"))({ id, lines: [text] });
    fill(
      list,
      found.editions.length > 0 && offer(found.editions),
      found.has_errors && found.cards.length > 0 && el(".notice.warning", say("has_errors")),
      found.cards.map((one) => card(one, row(one.title), one.status !== "removed")),
      staleWords(found.stale),
      found.strays.length > 0 &&
        el("section.card.change", el("h2", say("strays")), el("ul", found.strays.map(stray))),
      found.cards.length + found.strays.length === 0 &&
        el(".card.empty", el("p", say("none")), el("a", { href: "#rules" }, say("browse"))),
    );
  }

  const revertButton = (part, what) =>
    button(say("revert"), once(() => revert(part.id, what)), "small", {
      "aria-label": `${say("revert")}: ${what}`,
    });

  async function change(name, asked) {
    try {
      return await api(name, asked);
    } catch (error) {
      toast(error.message, "error");
    } finally {
      await draw();
      await refresh();
    }
  }

  async function revert(id, what) {
    const done = await change("changes.revert", { id });
    if (!done) return;
    const undo = button(say("unrevert"), once(() => unrevert(done)), "small");
    fill(last, el(".notice.good.row", el("p.grow", say("reverted", { what })), undo));
    undo.focus();
  }

  const offer = (editions) =>
    el(".notice.row", el("p.grow", editions.map((one) => say("upgrade.offer", one)).join(" ")), button(say("upgrade.do"), once(upgrade), "small"));

  async function upgrade() {
    const done = await api("changes.upgrade").catch((error) => error);
    if (done instanceof Error) return fill(last, el(".stack", el("p", say("upgrade.refused")), problems(done)));
    await draw();
    await refresh();
    const undo = button(say("upgrade.undo"), once(() => unrevert(done)), "small");
    fill(last, el(".notice.good.row", el("p.grow", say("upgrade.done")), undo));
    undo.focus();
  }

  async function unrevert(done) {
    await change("changes.unrevert", done);
    fill(last);
    heading.focus();
  }

  desk.addEventListener("change", draw);
  container.addEventListener("leave", () => desk.removeEventListener("change", draw));
  await draw();
  fill(container, el(".page.stack.changes", el(".row", heading, button(words("share.title"), share)), lead, last, list));
}
