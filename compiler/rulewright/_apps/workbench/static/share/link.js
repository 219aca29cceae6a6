// A link that someone has sent: what it changes, and three things to do with it.

import { api, job, setState } from "../api.js";
import { printedRule } from "../book/page.js";
import { card, lines } from "../changes/cards.js";
import { el, fill, problems, tile, toast, useStyles } from "../dom.js";
import { words } from "../words.js";

useStyles("changes/changes.css");
useStyles("share/link.css");

export async function show(container, [, link = "", part]) {
  const [stop, place, trouble] = [new AbortController(), el("div"), el("div", { role: "alert" })];
  container.addEventListener("leave", () => stop.abort());
  const page = (...parts) => fill(container, el(".page.stack.changes.link", parts));
  page(place);
  try {
    if (part === "read") await job("link.read", { link }, words("link.composing"), { place, stop, onfile: read });
    else await job("link.look", { link }, words("link.opening"), { place, stop }).then((found) => found && draw(found));
    if (stop.signal.aborted && container.isConnected) location.hash = part ? `link/${link}` : "start";
  } catch (error) {
    page(el("h1", words("link.refused")), el("div", { role: "alert" }, problems(error)), el("a", { href: "#start" }, words("start.title")));
  }

  async function read(address, name) {
    const book = await (await fetch(address)).text();
    const frame = el("iframe", { title: words("link.read"), src: new URL("reader.html", import.meta.url), onload: () => frame.contentWindow.postMessage(book, location.origin) });
    const bar = el(".row", el("a.grow", { href: `#link/${link}` }, words("link.back")), el("a", { href: address, download: name }, words("link.download")));
    fill(container, el(".reader", bar, frame));
  }

  async function take(name, tab) {
    if (container.ariaBusy) return;
    container.ariaBusy = "true";
    try {
      const { state, set_aside } = await api(name, { link });
      history.pushState(null, "", tab);
      setState(state);
      const notes = [state.folder && words("link.kept", { folder: state.folder }), set_aside && words("link.set_aside", { name: set_aside })];
      if (notes.some(Boolean)) toast(notes.filter(Boolean).join(" "));
    } catch (error) {
      fill(trouble, problems(error));
    }
    container.ariaBusy = null;
  }

  function draw({ name, text, bases, cards }) {
    const ways = { read: () => (location.hash = `link/${link}/read`), play: () => take("link.play", "#fight"), keep: () => take("link.keep", "#rules") };
    const change = (one) => card(one, (own) => el("li.stack", one.entry ? printedRule(one.entry) : lines(own.lines)), false);
    page(
      el("header", el("h1", name), el("p.quiet", bases.length ? words("overview.bases", { names: bases.join(", ") }) : words("link.game"))),
      text && el("p", text),
      el(".tiles", Object.entries(ways).map(([way, go]) => tile(words(`link.${way}`), words(`link.${way}_text`), go))),
      trouble,
      bases.length > 0 && [el("h3", words(cards.length ? "link.changes" : "link.no_changes")), cards.map(change)],
    );
  }
}
