// The page's sentences, from the `workbench` catalogs.

let catalogs = {};
export let language = "en";

export function setWords(found) {
  ({ catalogs, language } = found);
  document.documentElement.lang = language;
}

/** `wordsOf("workbench_fight")` gives a function like `words` for that catalog. */
export function wordsOf(name) {
  const say = (key, details = {}) =>
    (catalogs[name]?.[key] ?? key).replace(/\{(\w+)\}/g, (_, field) => details[field]);
  say.has = (key) => Object.hasOwn(catalogs[name] ?? {}, key);
  return say;
}

export const words = wordsOf("workbench");

export const decimal = (number, digits = 1) =>
  number.toLocaleString(language, { minimumFractionDigits: digits, maximumFractionDigits: digits });

export const percent = (share, digits = 0) => `${decimal(share * 100, digits)}%`;
