// The packs that a browser keeps, and the ways in and out for them.

import { api, setState } from "../api.js";
import { base64Of, button, dialog, el, field, tile } from "../dom.js";
import { backUp } from "../saving.js";
import { words } from "../words.js";
import { enter } from "./opening.js";

export function shelf(packs, redraw) {
  async function remove({ name, pack }) {
    const submit = async () => setState(await api("shelf.delete", { pack }));
    const asked = { title: words("shelf.delete_title", { name }), body: el("p", words("shelf.delete_text")), action: words("shelf.delete") };
    if (await dialog({ ...asked, submit })) redraw();
  }

  async function bringIn() {
    const input = el("input", { type: "file", required: true });
    const submit = async () => api("shelf.bring_in", { name: input.files[0].name, content: await base64Of(input.files[0]) });
    const body = [el("p", words("shelf.bring_in_text")), field(words("shelf.zip"), input)];
    if (await dialog({ title: words("shelf.bring_in"), body, action: words("start.go"), submit })) redraw();
  }

  const kept = (one) =>
    el(
      ".kept",
      tile(one.name, one.folder, () => enter("open", { pack: one.pack })),
      button("×", () => remove(one), "plain small", { "aria-label": `${words("shelf.delete")}: ${one.name}`, title: words("shelf.delete") }),
    );
  return [
    el("p.quiet", words("shelf.text")),
    packs.length > 0 && el(".tiles", packs.map(kept)),
    el(".row", button(words("shelf.back_up"), backUp), button(words("shelf.bring_in"), bringIn)),
  ];
}
