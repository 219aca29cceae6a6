// Offers names under the cursor of a text area.
import { el, fill } from "../dom.js";

const PAUSE_MS = 150;
let made = 0;

/** `ask(text, cursor)` resolves to what may be typed there. */
export function completing(area, ask) {
  const list = el("ul.completions", { role: "listbox", id: `completions-${++made}`, hidden: true });
  let [found, active, timer] = [[], 0, 0];

  function show(offers, at = 0) {
    [found, active] = [offers, at];
    const option = (one, number) =>
      el(
        "li",
        { role: "option", id: `${list.id}-${number}`, "aria-selected": number === active, onpointerdown: (event) => take(one, event) },
        el("code", one.text),
        el("small", one.label),
      );
    fill(list, found.map(option)).hidden = !found.length;
    if (!found.length) return area.removeAttribute("aria-activedescendant");
    const lines = area.value.slice(0, area.selectionStart).split("\n");
    list.style.setProperty("--line", lines.length);
    list.style.setProperty("--column", lines.at(-1).length);
    area.setAttribute("aria-activedescendant", `${list.id}-${active}`);
    list.children[active].scrollIntoView({ block: "nearest" });
  }

  function take({ text, reach }, event) {
    event.preventDefault();
    area.setRangeText(text, area.selectionStart - reach, area.selectionStart, "end");
    show([]);
    area.dispatchEvent(new Event("input"));
  }

  async function look() {
    const [text, cursor] = [area.value, area.selectionStart];
    const offers = await ask(text, cursor).catch(() => []);
    const isWhole = offers.length === 1 && text.slice(0, cursor).endsWith(offers[0].text);
    if (area.value === text && document.activeElement === area) show(isWhole ? [] : offers);
  }

  area.addEventListener("input", (event) => {
    clearTimeout(timer);
    show([]);
    if (/[\p{L}_.]$/u.test(event.data ?? "")) timer = setTimeout(look, PAUSE_MS);
  });
  area.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.ctrlKey && event.code === "Space") look();
    else if (!found.length) return;
    else if (step) show(found, (active + step + found.length) % found.length);
    else if (event.key === "Enter" || event.key === "Tab") take(found[active], event);
    else if (event.key === "Escape") show([]);
    else return;
    event.preventDefault();
    event.stopImmediatePropagation();
  });
  area.addEventListener("blur", () => show([]));
  area.setAttribute("aria-controls", list.id);
  area.ariaAutoComplete = "list";
  return el(".completing", area, list);
}
