// A rule's body: strings, arrays and Maps. An object would put keys such as "3" out of order.

// What was added in the form. It is left out of the rule until something is typed into it.
const unfilled = new WeakSet();

export function fresh(container) {
  unfilled.add(container);
  return container;
}

export function fromWire(node) {
  if (Array.isArray(node)) return node.map(fromWire);
  return node?.pairs ? new Map(node.pairs.map(([key, one]) => [key, fromWire(one)])) : node;
}

export function toWire(node) {
  if (typeof node !== "object" || node === null) return node;
  const isMap = node instanceof Map;
  const pairs = [...node.entries()].map(([key, one]) => [key, toWire(one)]);
  const kept = pairs.filter(([, one]) => one !== undefined);
  if (!kept.length && unfilled.has(node)) return undefined;
  return isMap ? { pairs: kept } : kept.map(([, one]) => one);
}

export const partOf = (node, key) => (node instanceof Map ? node.get(key) : node?.[key]);

export const at = (body, path) => path.reduce(partOf, body);

export const keysOf = (node) => (node instanceof Map ? [...node.keys()] : []);

export function put(body, path, value) {
  const [holder, key] = [at(body, path.slice(0, -1)), path.at(-1)];
  if (holder instanceof Map) holder.set(key, value);
  else if (Array.isArray(holder)) holder[key] = value;
  // A row of a table may have been written with nothing in it.
  else put(body, path.slice(0, -1), new Map([[key, value]]));
}

export function drop(body, path) {
  const [holder, key] = [at(body, path.slice(0, -1)), path.at(-1)];
  if (holder instanceof Map) holder.delete(key);
  else holder.splice(key, 1);
  if (!(holder.size ?? holder.length) && holder !== body) fresh(holder);
}

export function rename(map, old, name) {
  const pairs = [...map];
  map.clear();
  for (const [key, value] of pairs) map.set(key === old ? name : key, value);
}
