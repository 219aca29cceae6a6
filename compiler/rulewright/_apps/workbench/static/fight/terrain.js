// The terrain on the map. The map's own unit is one square; a zone is drawn where the server lays it.

import { el, svg } from "../dom.js";
import { say } from "./controls.js";

const ZONE_RADIUS = 1.6;

const zoneAt = ({ zones }, place) => (Array.isArray(place) ? zones[place[0]] : zones.find((one) => one.name === String(place))) ?? zones[0];

export function toMap(terrain, place) {
  if (terrain?.zones) return zoneAt(terrain, place).at;
  if (!Array.isArray(place)) return terrain?.marks[place] ?? [0, 0];
  return place.slice(0, 2).map((part) => part / (terrain?.square ?? 1));
}

export function fromMap(terrain, [x, y]) {
  if (!terrain?.zones) return [x, y].map((part) => Math.round(part) * (terrain?.square ?? 1));
  const far = ({ at }) => Math.hypot(at[0] - x, at[1] - y);
  return terrain.zones.reduce((one, other) => (far(other) < far(one) ? other : one)).name;
}

/** Where an arrow key leads from a place. */
export function stepped(terrain, place, [dx, dy]) {
  if (terrain?.zones) return terrain.zones.at((terrain.zones.indexOf(zoneAt(terrain, place)) + dx - dy) % terrain.zones.length).name;
  const [x, y] = toMap(terrain, place);
  return fromMap(terrain, [x + dx, y + dy]);
}

/** The corners of all that is drawn. */
export function extent(terrain) {
  if (terrain?.zones) return terrain.zones.flatMap(({ at }) => [-1, 1].map((side) => at.map((part) => part + side * (ZONE_RADIUS - 0.7))));
  return terrain?.size ? [[0, 0], terrain.size.map((part) => part - 1)] : [];
}

/** Fills these places of the map: squares, or the zones that lie there. */
export function patches(terrain, kind, places, { cell, point }) {
  const [half, r] = [cell / 2, ZONE_RADIUS * cell];
  const outline = ([x, y]) =>
    terrain?.zones ? `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0` : `M${x - half} ${y - half}h${cell}v${cell}h${-cell}z`;
  return places?.length > 0 && svg(`path.table-${kind}`, { d: places.map(point).map(outline).join("") });
}

export function trail(places, { point }, kind = "trail") {
  return svg(`polyline.table-${kind}`, { points: places.map(point).join(" ") });
}

export function ground(terrain, frame) {
  if (!terrain) return null;
  if (terrain.zones) return zones(terrain, frame);
  const { cell, point, width, height } = frame;
  const [x, y] = point([-0.5, (terrain.size?.[1] ?? 0) - 0.5]);
  const [across, down] = terrain.size?.map((part) => part * cell) ?? [];
  const letter = ([name, at]) => svg("text.table-label", { x: point(at)[0], y: point(at)[1] }, name);
  return [
    terrain.size && svg("path.table-outside", { d: `M0 0H${width}V${height}H0zM${x} ${y}v${down}h${across}v${-down}z` }),
    patches(terrain, "difficult", terrain.difficult, frame),
    patches(terrain, "wall", terrain.walls, frame),
    Object.entries(terrain.marks).map(letter),
  ];
}

function zones(terrain, frame) {
  const those = (isWanted) => terrain.zones.filter(isWanted).map((one) => one.at);
  const links = terrain.zones.flatMap(({ at, next_to }) => next_to.map((other) => trail([at, terrain.zones[other].at], frame, "link")));
  const name = ({ name: text, at }) => {
    const [x, y] = frame.point([at[0], at[1] + ZONE_RADIUS * 0.72]);
    return svg("text.table-label", { x, y }, text.replaceAll("_", " "));
  };
  return [
    links,
    patches(terrain, "zone", those(() => true), frame),
    patches(terrain, "difficult", those((one) => one.difficult), frame),
    patches(terrain, "enclosed", those((one) => one.enclosed), frame),
    terrain.zones.map(name),
  ];
}

/** Says what the shades on the map mean, of those that are there. */
export function legend({ terrain, unseen, area }) {
  const shown = { wall: terrain?.walls, difficult: terrain?.difficult ?? terrain?.zones?.filter((one) => one.difficult), unseen, area };
  const key = (kind) => el("span.table-key", svg("svg", { viewBox: "0 0 1 1" }, svg(`rect.table-${kind}`, { width: 1, height: 1 })), say(`map.${kind}`));
  return Object.keys(shown).filter((kind) => shown[kind]?.length).map(key);
}
