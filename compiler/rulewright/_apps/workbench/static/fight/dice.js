// A roll that is made at the table.

import { button, el, fill } from "../dom.js";
import { heading, say, signed } from "./controls.js";

export function diceForm(table, { text, count, faces, needs, typed }) {
  // A phone's pad for numbers has no space bar, but this one has a separator.
  const input = el("input", { value: typed, inputmode: "decimal", autocomplete: "off", "aria-label": say("dice.label"), placeholder: Array(Math.min(count, 12)).fill("_").join(" ") });
  const said = el("div", { role: "alert" }, typed && el("p.quiet", say("dice.again")));
  function onsubmit(event) {
    event.preventDefault();
    table.attempt("roll", { text: input.value }, (message) => {
      input.ariaInvalid = "true";
      fill(said, el("p.notice.error", message));
    });
  }
  const face = (one) => button(signed(one), () => (input.value = `${input.value.trim()} ${one}`.trim()));
  const erase = button("⌫", () => (input.value = input.value.replace(/[^\s,;.]*[\s,;.]*$/, "")), "", { "aria-label": say("dice.erase") });
  return [
    heading(text),
    el("form.row.table-dice", { onsubmit }, input, el("button.primary", say("dice.use"))),
    said,
    el(".row.table-faces", faces.length > 0 && [faces.map(face), erase], el("span.grow"), needs !== "faces" && button(say("dice.for_me"), () => table.attempt("roll"), "", { "data-key": "for_me" })),
  ];
}
