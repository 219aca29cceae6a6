// The browser's small stores. Where it refuses them, they last as long as the page does.

function store(name) {
  const own = new Map();
  function attempt(use, otherwise) {
    try {
      return use(window[name]);
    } catch {
      return otherwise;
    }
  }
  return {
    keys: () => [...new Set([...own.keys(), ...attempt(Object.keys, [])])],
    get: (key) => own.get(key) ?? attempt((kept) => kept.getItem(key), null),
    /** Gives whether it will outlast the page. */
    set(key, text) {
      const isKept = attempt((kept) => (kept.setItem(key, text), true), false);
      if (isKept) own.delete(key);
      else own.set(key, text);
      return isKept;
    },
    remove(key) {
      own.delete(key);
      attempt((kept) => kept.removeItem(key));
    },
  };
}

export const [forThisTab, forGood] = ["sessionStorage", "localStorage"].map(store);

/** The address carries a choice of language only where the browser will not keep it. */
export const chosenLanguage = () => new URLSearchParams(location.search).get("lang") ?? forGood.get("language");
