// How the page reaches Python: here, over HTTP. The static site has its own version of this file.

// This file's own address has the token in it.
const ROOT = new URL("..", import.meta.url);

/** Resolves to `{ok, answer}`, or to null if nothing answers. It may also say why work is `unkept`. */
export async function send(name, body, language) {
  const request = { method: "POST", headers: { "X-Language": language }, body };
  const response = await fetch(new URL(`api/${name}`, ROOT), request).catch(() => null);
  if (!response || response.status === 403) return null;
  return { ok: response.ok, answer: await response.json().catch(() => undefined) };
}

/** The address of a job's download, or of a picture. */
export const addressOfFile = async (name) => new URL(`file/${name}`, ROOT).href;
