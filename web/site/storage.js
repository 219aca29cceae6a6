// Mirrors one folder of Python's files in the browser's database, where they outlast the worker.
//
// Format 1: `files` has each file's bytes by its path. `about` has `format`, and `generation`, which
// counts the writes, so that a worker that has missed one writes nothing.

const [FOLDER, FORMAT, STORES] = ["/kept", 1, ["files", "about"]];
const REASONS = { QuotaExceededError: "full", VersionError: "newer" };

const result = (request) => new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: () => reject(request.error) }));
const ended = (work) => new Promise((resolve, reject) => Object.assign(work, { oncomplete: resolve, onabort: () => reject(work.error) }));
const storesOf = (work) => STORES.map((store) => work.objectStore(store));

function open(name) {
  const request = indexedDB.open(name, 1);
  request.onupgradeneeded = () => STORES.forEach((store) => request.result.createObjectStore(store));
  return result(request);
}

/** Each file's path, with a mark that any writing of it changes. */
function marks(FS, folder, found = new Map()) {
  for (const name of FS.readdir(folder).filter((one) => one !== "." && one !== "..")) {
    const path = `${folder}/${name}`;
    const { mode, ino, size, mtime } = FS.stat(path);
    if (FS.isDir(mode)) marks(FS, path, found);
    else found.set(path, `${ino} ${size} ${mtime.getTime()}`);
  }
  return found;
}

/** Puts what is stored among Python's files. Gives a function that stores all changes since, and resolves to why it could not. */
export async function restore(FS, name) {
  FS.mkdirTree(FOLDER);
  let [generation, stored, database] = [0, new Map()];
  try {
    database = await open(name);
    const [files, about] = storesOf(database.transaction(STORES));
    const [format, count, paths, contents] = await Promise.all([about.get("format"), about.get("generation"), files.getAllKeys(), files.getAll()].map(result));
    if (format > FORMAT) return async () => "newer";
    paths.forEach((path, number) => {
      FS.mkdirTree(`${FOLDER}/${path}`.replace(/\/[^/]*$/, ""));
      FS.writeFile(`${FOLDER}/${path}`, contents[number]);
    });
    [generation, stored] = [count ?? 0, marks(FS, FOLDER)];
  } catch {
    // The first attempt to store will say why.
  }

  /** All of the changes or none. Those that fail are tried again with the next. */
  async function store() {
    database ??= await open(name);
    const [now, inside] = [marks(FS, FOLDER), (path) => path.slice(FOLDER.length + 1)];
    const written = [...now.keys()].filter((path) => now.get(path) !== stored.get(path)).map((path) => [path, FS.readFile(path)]);
    const gone = [...stored.keys()].filter((path) => !now.has(path));
    if (!written.length && !gone.length) return "";
    const work = database.transaction(STORES, "readwrite", { durability: "strict" });
    const [files, about] = storesOf(work);
    if (((await result(about.get("generation"))) ?? 0) !== generation) return "other_tab";
    for (const path of gone) files.delete(inside(path));
    for (const [path, bytes] of written) files.put(bytes, inside(path));
    about.put(FORMAT, "format");
    about.put(generation + 1, "generation");
    await ended(work);
    [generation, stored] = [generation + 1, now];
    return "";
  }

  let queue = Promise.resolve();
  return () => (queue = queue.then(store).catch((error) => REASONS[error?.name] ?? "refused"));
}
