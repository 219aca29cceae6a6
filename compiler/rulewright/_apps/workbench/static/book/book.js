// The Book view: the front of the book and its chapters, or one of those.

import { api, desk, setState } from "../api.js";
import { button, dialog, el, field, fill, problems, select, toast, useStyles } from "../dom.js";
import { words } from "../words.js";
import { showChapter } from "./chapter.js";
import { frontCard } from "./front.js";
import { addressOf, say } from "./words.js";

useStyles("book/book.css");

export async function show(container, [, base, file]) {
  const leaving = new AbortController();
  container.addEventListener("leave", () => leaving.abort());
  const outline = await api("book.outline");
  if (leaving.signal.aborted) return;
  const chapter = outline.chapters.find(({ place }) => place[0] === base && place[1] === file);
  if (chapter) return showChapter(container, chapter, leaving.signal);
  showOutline(container, outline, leaving.signal);
}

function showOutline(container, outline, signal) {
  const { opening } = desk.state;
  const [list, front] = [el("ol.chapters"), frontCard(outline.front, adopt)];
  let isMoving = false;

  function adopt(found) {
    if (found.state.revision < outline.state.revision) return;
    outline = found;
    front.update(found.front);
    draw();
    setState(found.state);
  }

  async function catchUp() {
    if (desk.state.opening === opening && desk.state.revision > outline.state.revision) adopt(await api("book.outline"));
  }

  async function move(from, to, way) {
    if (isMoving || !outline.chapters[to]) return;
    list.ariaBusy = isMoving = true;
    try {
      adopt(await api("book.move", { opening, place: outline.chapters[from].place, to: outline.chapters[to].place }));
      list.children[to]?.querySelector(`.${way}`).focus();
    } catch (error) {
      draw();
      toast(error.message, "error");
    }
    list.ariaBusy = isMoving = false;
  }

  function row({ place, title, base, is_written, is_faulty }, number) {
    const mover = (way, sign, to) =>
      button(sign, () => move(number, to, way), `small ${way}`, {
        "aria-label": say(`chapters.${way}`, { title }),
        "aria-disabled": String(!outline.chapters[to]),
      });
    const numbers = outline.chapters.map((_, one) => [one, one + 1]);
    const position = select(numbers, number, (to) => move(number, Number(to), "position"), { class: "position", "aria-label": say("chapters.position", { title }) });
    const origin = base ? say("chapters.of_base", { base }) : say(is_written ? "chapters.written" : "chapters.of_rules");
    return el(
      "li",
      position,
      el(".grow", el("a", { href: addressOf(place) }, title), el("small", origin)),
      is_faulty && el("span.badge.error", say("chapters.faulty")),
      mover("up", "↑", number - 1),
      mover("down", "↓", number + 1),
    );
  }

  const draw = () => fill(list, outline.chapters.map(row));

  async function add() {
    const title = el("input", { required: true, maxlength: 120 });
    async function submit() {
      await desk.pending();
      const { file, state } = await api("book.add", { opening, title: title.value });
      location.hash = addressOf(["", file]);
      setState(state);
    }
    await dialog({ title: say("chapters.add"), body: field(say("chapters.title"), title), action: words("new.create"), submit });
  }

  draw();
  desk.addEventListener("change", () => catchUp().catch((error) => fill(list, problems(error))), { signal });
  const heading = el(".row", el("h2.grow", say("chapters.heading")), button(say("chapters.add"), add, "primary"));
  const chapters = el("section.card.stack", heading, el("p.quiet", say("chapters.lead")), list);
  fill(container, el(".page.stack.book", el("h1", words("tab.book")), el(".halves", front.node, chapters)));
}
