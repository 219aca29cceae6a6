// The map: a grid that fits everyone, on which a place or a combatant can be picked.

import { button, el, fill, svg } from "../dom.js";
import { initials, placeWords, same, say, sideClass, signed } from "./controls.js";
import { extent, fromMap, ground, legend, patches, stepped, toMap, trail } from "./terrain.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const LARGEST_CELL = 60;
const FARTHEST_ZOOM = -5;
const SMALLEST_SQUARE = 12;

/**
 * `draw(board, picking)`. Picking has `targets` and `onname`, to pick a combatant; `place` and
 * `onplace`, to pick a place, maybe `within` a distance `from` another, or with the `ends` and `path`
 * of a walk; `chosen` names; and a `hint`.
 */
export function createMap() {
  const picture = svg("svg", { role: "application", "aria-label": say("map.label"), onpointerup, onkeydown });
  const caption = el("small.table-caption");
  const zoomer = (sign, key, step) => button(sign, () => zoomBy(step), "small", { "aria-label": say(key), title: say(key) });
  const node = el(".table-map", picture, caption, el(".table-zoom", zoomer("+", "map.closer", 1), zoomer("−", "map.farther", -1)));
  let [board, picking, frame, zoom] = [null, {}, null, 0];

  function zoomBy(step) {
    if (step > 0 ? frame.cell < LARGEST_CELL : zoom > FARTHEST_ZOOM) zoom += step;
    paint();
  }

  // Not `click`, which is lost when pressing the button ends an edit that redraws the map.
  function onpointerup(event) {
    if (event.button) return;
    const name = event.target.closest("[data-name]")?.dataset.name;
    if (picking.targets?.includes(name)) return picking.onname(name);
    const box = picture.getBoundingClientRect();
    const x = frame.x + (event.clientX - box.left - box.width / 2) / frame.cell;
    const y = frame.y - (event.clientY - box.top - box.height / 2) / frame.cell;
    pick(fromMap(board.terrain, [x, y]));
  }

  function pick(place) {
    if (!picking.onplace) return;
    picking.place = [place, picking.place].every(Array.isArray) ? [...place, ...picking.place.slice(2)] : place;
    picking.onplace(picking.place);
  }

  function onkeydown(event) {
    const step = ARROWS[event.key];
    if (event.key === "Enter") picking.onconfirm?.();
    if (event.key === "Escape") picking.oncancel?.();
    if (!step) return;
    event.preventDefault();
    if (picking.onplace) return pick(stepped(board.terrain, picking.place ?? picking.from, step));
    const names = picking.chosen ? picking.targets : [];
    const next = names.indexOf(picking.chosen?.[0]) + step[0] - step[1];
    if (names.length) picking.onname(names.at(next % names.length));
  }

  function paint() {
    const { width, height } = picture.getBoundingClientRect();
    if (!board || !width) return;
    frame = frameOf(board, picking, zoom, width, height);
    const square = 10 ** Math.max(0, Math.ceil(Math.log10(SMALLEST_SQUARE / 2 / frame.cell)));
    const crowd = board.combatants.map((one) => token(one, board, picking, frame));
    const [{ terrain }, { spot }] = [board, frame];
    const shade = (kind, places) => patches(terrain, kind, places?.map(spot), frame);
    fill(
      picture,
      !terrain?.zones && grid(frame, square),
      ground(terrain, frame),
      [shade("unseen", board.unseen), shade("area", board.area), shade("ends", picking.ends) || reach(picking, frame, terrain)],
      (board.paths ?? []).map((one) => trail(one.map(spot), frame)),
      board.ground.map((one) => loose(one, frame)),
      crowd,
      mark(picking, frame),
    );
    const isPicking = Boolean(picking.onplace || picking.chosen);
    picture.classList.toggle("placing", Boolean(picking.onplace));
    picture.setAttribute("tabindex", isPicking ? 0 : -1);
    const scale = terrain?.zones ? say("map.zones") : say("map.scale", { size: square * (terrain?.square ?? 1) });
    fill(caption, picking.hint ?? scale, legend(board));
  }

  new ResizeObserver(paint).observe(node);
  function draw(...given) {
    [board, picking = {}] = given;
    paint();
  }
  return { node, draw };
}

/** Zoomed in, it follows whoever has the turn or is chosen. */
function frameOf(board, { from, within, ends, chosen }, zoom, width, height) {
  const { terrain } = board;
  const spot = (place) => toMap(terrain, place);
  const places = [...[...board.combatants, ...board.ground].map((one) => spot(one.at)), ...extent(terrain), ...(ends ?? []).map(spot)];
  if (within && !ends && !extent(terrain).length) places.push(...[-within, within].map((far) => spot([from[0] + far, from[1] + far])));
  if (!places.length) places.push([0, 0]);
  const [xs, ys] = [0, 1].map((axis) => places.map((place) => place[axis]));
  const span = (parts) => Math.max(...parts) - Math.min(...parts) + 1;
  const middle = (parts) => (Math.max(...parts) + Math.min(...parts)) / 2;
  const fit = Math.min(LARGEST_CELL, Math.max(width - 90, 40) / span(xs), Math.max(height - 80, 40) / span(ys));
  const cell = Math.min(LARGEST_CELL, fit * 1.5 ** zoom);
  const followed = board.combatants.find((one) => one.name === (board.active ?? chosen?.[0]));
  const [x, y] = cell > fit && followed ? spot(followed.at) : [middle(xs), middle(ys)];
  const point = (place) => [width / 2 + (place[0] - x) * cell, height / 2 - (place[1] - y) * cell];
  return { x, y, cell, width, height, point, spot };
}

function grid({ cell, width, height, point }, square) {
  const [gap, corner, lines] = [cell * square, point([0.5, 0.5]), []];
  for (let x = (corner[0] % gap) - gap; x < width; x += gap) lines.push(`M${x} 0V${height}`);
  for (let y = (corner[1] % gap) - gap; y < height; y += gap) lines.push(`M0 ${y}H${width}`);
  return svg("path.table-grid", { d: lines.join("") });
}

function reach({ from, within }, { cell, point, spot }, terrain) {
  if (within === undefined || terrain?.zones) return null;
  const [cx, cy] = point(spot(from));
  return svg("circle.table-reach", { cx, cy, r: Math.max(within / (terrain?.square ?? 1) + 0.5, 0) * cell });
}

function mark({ place, from, path = [from, place] }, frame) {
  if (!place || !from) return null;
  const [[x, y], size] = [frame.point(frame.spot(place)), Math.max(frame.cell, 10)];
  const square = { x: x - size / 2, y: y - size / 2, width: size, height: size, rx: 3 };
  return svg("g.table-mark", trail(path.map(frame.spot), frame, "way"), svg("rect", square));
}

function loose(item, { point, spot }) {
  const [x, y] = point(spot(item.at));
  return svg("path.table-loose", { d: `M${x} ${y - 6}l6 6l-6 6l-6 -6z` }, svg("title", item.label));
}

function token(one, board, picking, { cell, point, spot }) {
  const mates = board.combatants.filter((other) => same(spot(other.at), spot(one.at)));
  const [isInAZone, number] = [Boolean(board.terrain?.zones), mates.indexOf(one)];
  const r = Math.max(11, isInAZone ? cell * 0.3 : (cell * 0.4) / Math.sqrt(mates.length));
  const offset = (index, count) => (index - (count - 1) / 2) * r;
  // A zone has room for rows of them.
  const across = Math.ceil(Math.sqrt(mates.length));
  const inRows = [offset(number % across, across) * 2.4, offset(Math.floor(number / across), Math.ceil(mates.length / across)) * 2.4];
  const [dx, dy] = isInAZone ? inRows : [1.3, 0.65].map((part) => offset(number, mates.length) * part);
  const [x, y] = point(spot(one.at));
  const states = {
    out: one.out,
    active: one.name === board.active,
    target: picking.targets?.includes(one.name),
    chosen: picking.chosen?.includes(one.name),
  };
  const classes = [sideClass(one.side, board.sides), ...Object.keys(states).filter((state) => states[state])];
  const below = [spot(one.at)[0], spot(one.at)[1] - 1];
  const hasRoom = mates.length === 1 && one.name.length * 6.5 < cell && !board.combatants.some((other) => same(spot(other.at), below));
  return svg(
    "g.table-token",
    { class: classes.join(" "), transform: `translate(${x + dx} ${y + dy})`, "data-name": one.name },
    svg("title", `${one.name} ${placeWords(one.at)}`),
    svg("circle.ring", { r: r + 4 }),
    svg("circle.disc", { r }),
    svg("text", { "font-size": Math.max(10, r * 0.8) }, initials(one.name)),
    hasRoom && svg("text.name", { y: r + 13 }, one.name),
    Array.isArray(one.at) && one.at[2] ? svg("text.name", { y: -r - 11 }, `↑${signed(one.at[2])}`) : null,
  );
}
