// A chapter's text, with numbered lines and its faults marked on theirs.

import { button, el, fill } from "../dom.js";
import { say } from "./words.js";

export function textEditor(ontyped) {
  // A copy of the text lies under the box, and gives it its height, line numbers and marks.
  const [under, notes] = [el(".under", { "aria-hidden": "true" }), el(".faults", { role: "status", id: "faults" })];
  const box = el("textarea", { "aria-label": say("editor.label"), "aria-describedby": notes.id, oninput });
  let faults = [];

  function oninput() {
    draw();
    ontyped();
  }

  function draw() {
    const line = (text, number) => {
      const fault = faults.find((one) => one.line === number + 1 && one.typed === text);
      if (!fault) return el("div", text);
      const [start, end] = stretchOf(fault);
      return el("div", { class: fault.severity }, text.slice(0, start), el("mark", text.slice(start, end)), text.slice(end));
    };
    fill(under, box.value.split("\n").map(line));
  }

  /** The server counts letters, and a browser counts an emoji as two. */
  const stretchOf = ({ typed, column, length }) => [column - 1, column - 1 + length].map((at) => [...typed].slice(0, at).join("").length);

  function goTo(fault) {
    const before = box.value.split("\n", fault.line - 1).reduce((sum, line) => sum + line.length + 1, 0);
    box.focus({ preventScroll: true });
    box.setSelectionRange(...stretchOf(fault).map((at) => before + at));
    under.children[fault.line - 1]?.scrollIntoView({ block: "center" });
  }

  const note = (fault) =>
    el(
      ".notice",
      { class: fault.severity },
      button(say("editor.line", fault), () => goTo(fault), "small"),
      el("div", el("p", fault.message), fault.hint && el("p.hint", fault.hint)),
    );

  return {
    node: [el(".lined", el("div", under, box)), notes],
    get text() {
      return box.value;
    },
    set text(text) {
      const [isEmpty, at] = [!box.value, box.selectionStart];
      box.value = text;
      if (!isEmpty) box.setSelectionRange(at, at);
      draw();
    },
    focus: () => box.focus({ preventScroll: true }),
    mark(found) {
      const lines = box.value.split("\n");
      faults = found.map((one) => ({ ...one, typed: lines[one.line - 1] ?? "" }));
      box.ariaInvalid = String(faults.some(({ severity }) => severity === "error"));
      fill(notes, faults.map(note));
      draw();
    },
    /** The text before what is selected, that itself, and the text after it. */
    around: () => [box.value.slice(0, box.selectionStart), box.value.slice(box.selectionStart, box.selectionEnd), box.value.slice(box.selectionEnd)],
    selectWholeLines() {
      const [start, end] = [box.value.slice(0, box.selectionStart).lastIndexOf("\n"), box.value.indexOf("\n", box.selectionEnd)];
      box.setSelectionRange(start + 1, end < 0 ? box.value.length : end);
    },
    /** In place of what is selected. The caret ends up `back` letters from its end. */
    put(text, back = 0) {
      box.focus({ preventScroll: true });
      // Only this way does the browser's own undo know of it.
      if (!document.execCommand("insertText", false, text)) {
        box.setRangeText(text, box.selectionStart, box.selectionEnd, "end");
        oninput();
      }
      box.selectionStart = box.selectionEnd -= back;
    },
  };
}
