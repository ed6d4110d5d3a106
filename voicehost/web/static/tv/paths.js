// Would You Rather's board: eight paths that spiral in to one centre.

import { draw, html, svg } from "../shared/dom.js";
import { ICONS } from "../shared/icons.js";
import { category } from "../shared/parts.js";
import { initials, pieceName } from "../shared/table.js";
import { words } from "../shared/words.js";

const STARTS = 8;
const RIM = 396; // radii, on a board 1,000 across
const HUB = 134;
const CENTRE = 80;
const NAMES = 472;
const NAME_SIZE = 39; // 3% of a TV's height
const CATEGORY_SIZE = 34;
const PLATE_GAP = 9; // degrees between two nameplates
const SAMPLES = 240;

function polar(radius, degrees) {
  const angle = (degrees * Math.PI) / 180;
  return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
}

const bearing = (start) => (start * 360) / STARTS;
const isPlaced = ({ start }) => start !== null;
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const line = (points) =>
  `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;

/** A longer game curls its paths further, which leaves room for spaces of a good size. */
function spiral(start, goal) {
  const twist = Math.min(150, Math.max(15, (goal - 3) * 15));
  return Array.from({ length: SAMPLES + 1 }, (_, sample) => {
    const along = sample / SAMPLES;
    return polar(RIM + (HUB - RIM) * along, bearing(start) + twist * along ** 1.1);
  });
}

/** Where each space lies, evenly spread along the spiral, and how large they can be. */
function layOut(start, goal) {
  const curve = spiral(start, goal);
  let length = 0;
  const reached = curve.map(
    (point, index) => (length += distance(point, curve[Math.max(0, index - 1)])),
  );
  const gap = length / Math.max(1, goal - 1);
  const spaces = Array.from(
    { length: goal },
    (_, step) => curve[reached.findIndex((far) => far >= gap * step - 0.01)],
  );
  return { curve, spaces, radius: Math.min(28, gap * 0.46) };
}

function drawing(name, size) {
  const transform = `scale(${size / 24}) translate(-12 -12)`;
  return svg("path", { class: "drawing", d: ICONS[name], transform });
}

function space({ x, y }, radius, name) {
  const shape =
    name === "quagmire"
      ? svg("rect", {
          x: -radius,
          y: -radius,
          width: radius * 2,
          height: radius * 2,
          rx: radius / 2,
        })
      : svg("circle", { r: radius });
  const attributes = { class: `space ${name || ""}`, transform: `translate(${x} ${y})` };
  return svg("g", attributes, shape, name in ICONS && drawing(name, radius * 1.3));
}

/** In degrees. A long name spreads towards neighbours that are further off. */
function plateSpan({ start, name }, pieces) {
  const apart = pieces
    .map((other) => Math.abs(other.start - start))
    .filter(Boolean)
    .map((gap) => bearing(Math.min(gap, STARTS - gap)));
  return Math.min(Math.max(36, name.length * 3.2), Math.min(...apart) - PLATE_GAP);
}

/** The name follows the rim, and is turned over in the lower half so that it reads upright. */
function nameplate({ start, colour, name }, span, size = NAME_SIZE) {
  const middle = bearing(start);
  const isLow = middle > 90 && middle < 270;
  const arc = Array.from({ length: 21 }, (_, index) =>
    polar(NAMES, middle + (index / 20 - 0.5) * (isLow ? -span : span)),
  );
  const id = `rim-${start}`;
  return [
    svg("path", { id, class: `nameplate ${colour}`, d: line(arc) }),
    svg(
      "text",
      { class: "name", "font-size": size, dy: "0.35em" },
      svg("textPath", { href: `#${id}`, startOffset: "50%" }, name),
    ),
  ];
}

/** While starts are being chosen, a free one shows its category, and its key if it has one. */
function freeStart({ start, category: name, key }) {
  const { x, y } = polar(RIM, bearing(start));
  return svg(
    "g",
    { class: `free-start ${name}` },
    nameplate({ start, colour: name, name: words.categories[name] }, 36, CATEGORY_SIZE),
    key
      ? svg(
          "g",
          { class: "space", transform: `translate(${x} ${y})` },
          svg("circle", { r: 40 }),
          svg("text", { class: "number", dy: "0.35em" }, key),
        )
      : space({ x, y }, 28, name),
  );
}

function freeStarts({ ask, board: { pieces, starts } }) {
  if (pieces.every(isPlaced)) return [];
  const keys = ask.kind === "start" ? ask.choices.map((choice) => choice.key) : [];
  return starts
    .map((name, start) => ({ start, category: name, key: keys.find((key) => key - 1 === start) }))
    .filter(({ start }) => pieces.every((piece) => piece.start !== start));
}

function path(start, { goal, quagmires, pieces, free }) {
  const { curve, spaces, radius } = layOut(start, goal);
  const owner = pieces.find((piece) => piece.start === start);
  const d = line([...curve.filter((_, index) => index % 6 === 0), { x: 0, y: 0 }]);
  if (!owner) return svg("path", { class: "path unused", d });
  return svg(
    "g",
    { class: owner.colour },
    svg("path", { class: "path", d, "stroke-width": radius * 2 + 15 }),
    nameplate(owner, plateSpan(owner, [...pieces, ...free])),
    spaces.map((point, step) =>
      space(point, radius, quagmires.includes(step) ? "quagmire" : owner.spaces[step]),
    ),
  );
}

const marker = ({ colour, initials }) =>
  svg(
    "g",
    { class: `piece ${colour}`, "data-colour": colour },
    svg("circle", { class: "halo", r: 43 }),
    svg("circle", { r: 36 }),
    svg("text", { dy: "0.35em" }, initials),
  );

const board = (layout) => [
  svg(
    "svg",
    { class: "paths", viewBox: "-500 -500 1000 1000", role: "img", "aria-label": words.board },
    svg("circle", { class: "felt", r: NAMES }),
    Array.from({ length: STARTS }, (_, start) => path(start, layout)),
    svg("g", { class: "centre" }, svg("circle", { r: CENTRE }), drawing("crown", 90)),
    layout.free.map(freeStart),
    layout.pieces.map(marker),
  ),
  html("p", { class: "legend" }, Object.keys(words.categories).map(category)),
];

/** Pieces in the centre stand in a ring, so that none hides another. */
function whereIs(piece, { goal, pieces }) {
  if (piece.position < goal) return layOut(piece.start, goal).spaces[piece.position];
  const arrived = pieces.filter((other) => other.position >= goal);
  const ring = arrived.length > 1 ? 28 + arrived.length * 7 : 0;
  return polar(ring, (arrived.indexOf(piece) * 360) / arrived.length);
}

/** Half a name that can be read is better than a whole one that cannot. */
function cutToFit(name) {
  const room = name.previousSibling.getTotalLength();
  const letters = name.textContent.match(/\P{M}\p{M}*/gu) || [];
  while (name.getComputedTextLength() > room && letters.pop()) {
    name.firstChild.textContent = `${letters.join("").trim()}…`;
  }
}

export function drawPaths(node, view) {
  const { goal, quagmires } = view.board;
  const pieces = view.board.pieces.filter(isPlaced);
  const owners = pieces.map(({ colour, start, spaces }) => ({
    colour,
    start,
    spaces,
    name: pieceName(view, colour),
    initials: initials(view, colour),
  }));
  const isNew = draw(node, { goal, quagmires, pieces: owners, free: freeStarts(view) }, board);
  for (const piece of pieces) {
    const { x, y } = whereIs(piece, view.board);
    const drawn = node.querySelector(`[data-colour="${piece.colour}"]`);
    drawn.style.transform = `translate(${x}px, ${y}px)`;
    drawn.classList.toggle("in-turn", piece.colour === view.turn);
  }
  // Measuring lays the board out, and a piece not placed by then would slide in from the centre.
  if (isNew) node.querySelectorAll("text.name").forEach(cutToFit);
}
