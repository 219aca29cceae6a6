// Share: the draft as a link, or as a file where a link will not do.

import { api, desk, job } from "../api.js";
import { button, dialog, el, field, problems, toast } from "../dom.js";
import { words } from "../words.js";

// The least that a common chat allows in one message.
const SHORT_MESSAGE = 2000;

export async function share() {
  await desk.pending();
  const [title, made] = [words("share.title"), await api("link.make").catch((error) => error)];
  if (made instanceof Error) return dialog({ title, body: [el("p", words("share.errors")), el("div", problems(made))] });
  const asFile = () => job("download", { kind: "bundle" }, words("download.bundle"));
  if (!made.site || !made.link) return dialog({ title, body: el("p", words(made.link ? "share.no_site" : "share.too_long")), action: words("share.file"), submit: asFile });

  const address = `${made.site}#link/${made.link}`;
  const input = el("input.mono", { value: address, readonly: true, onfocus: () => input.select() });
  async function copy() {
    try {
      await navigator.clipboard.writeText(address);
    } catch {
      throw new Error(words("share.copy_it"));
    }
    toast(words("share.copied"));
  }
  const body = [el("p", words("share.text")), field(words("share.link"), input), address.length > SHORT_MESSAGE && el("small", words("share.long", { count: address.length }))];
  return dialog({ title, body, action: words("share.copy"), submit: copy, extra: button(words("share.file"), asFile) });
}
