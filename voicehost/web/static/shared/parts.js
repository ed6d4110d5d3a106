// What the phone and the TV both draw.

import { draw, drawEach, html } from "./dom.js";
import { icon } from "./icons.js";
import { membersOf, piece, teamOf } from "./table.js";
import { fill, listed, words } from "./words.js";

export const token = ({ colour, initials }) =>
  html("span", { class: `token ${colour}`, "aria-hidden": "true" }, initials);

export const category = (name) =>
  words.categories[name] &&
  html("span", { class: `category ${name}` }, icon(name), words.categories[name]);

export const option = (number, text) => [
  html("span", { class: "key" }, String(number)),
  html("span", { class: "label" }, text),
];

/** With `optionsElsewhere`, the buttons below already spell both options out. */
export function question({ text, category: name, options, isAside }, optionsElsewhere = false) {
  if (isAside) return html("p", { class: "asked" }, text);
  const heading = html("h2", {}, options.length ? words.would_you_rather : text);
  const listed = options.map((each, index) =>
    html("li", { class: `option-${index + 1}` }, option(index + 1, each)),
  );
  return [
    html("div", { class: options.length ? "lead-in" : "asked" }, category(name), heading),
    listed.length > 0 && !optionsElsewhere && html("ol", { class: "options" }, listed),
  ];
}

export function drawWinners(node, view) {
  const winners = view.winners.map((colour) => piece(view, colour));
  const names = listed(winners.map((winner) => winner.name));
  node.hidden = winners.length === 0;
  draw(node, winners.length > 0 && winners, () => [
    icon("crown"),
    html("div", { class: "tokens" }, winners.map(token)),
    html("h2", {}, fill(words.winners, { names, count: winners.length })),
  ]);
}

/** Returns whether there is one. */
export function drawFinale(node, { finale, winners }) {
  // After a power cut the finale is all that is left of the game, so it has to say who won.
  const story = finale ? [...(winners.length > 0 ? [] : [finale.headline]), ...finale.moments] : [];
  const lines = finale ? [...story, ...[...finale.awards].reverse()] : [];
  node.hidden = lines.length === 0;
  drawEach(node, lines, (text) =>
    html("li", {}, icon(story.includes(text) ? "speech" : "star"), html("span", {}, text)),
  );
  return !node.hidden;
}

function distance({ won, to_go: count }) {
  if (won) return words.winner;
  return count > 0 ? fill(words.to_go, { count }) : words.in_centre;
}

/** A team goes by its members, and its own name joins the notes. */
function side(view, colour) {
  const team = teamOf(view, colour);
  const whose = piece(view, colour);
  return team ? { ...whose, name: listed(membersOf(view, team)), team: team.name } : whose;
}

export function drawTeams(node, view) {
  const teams = view.teams.map(({ colour }) => side(view, colour));
  drawEach(node, teams, (team) => person(team, []));
}

export function drawPlaces(node, view) {
  const places = view.places.map((place) => ({
    ...place,
    ...side(view, place.colour),
    won: view.winners.includes(place.colour),
    away: view.seats.every((seat) => seat.colour !== place.colour || seat.status === "away"),
  }));
  drawEach(node, places, (place) =>
    person(place, [
      words.ordinals[place.place - 1],
      distance(place),
      place.away && words.statuses.away,
    ]),
  );
}

export const status = ({ stage }, seat) =>
  seat.status === "joining" && stage === "over" ? "next_game" : seat.status;

export function drawSeats(node, view) {
  const seats = view.seats.map((seat) => ({
    ...seat,
    status: status(view, seat),
    initials: String(seat.number),
    team: (teamOf(view, seat.colour) || {}).name,
  }));
  drawEach(node, seats, (seat) =>
    person(seat, [
      words.statuses[seat.status] || (seat.on_keypad ? words.on_keypad : words.on_phone),
    ]),
  );
}

const person = (who, notes) =>
  html(
    "li",
    {},
    token(who),
    html("bdi", { class: "name" }, who.name),
    html(
      "span",
      { class: "note" },
      who.team && html("span", { class: "team" }, who.team, notes.length > 0 && words.comma),
      notes.filter(Boolean).join(words.comma),
    ),
  );

/** The last few lines, and any sound since. Never a live region: the host is saying this. */
export function drawCaptions(node, captions, count) {
  const lines = captions.filter(({ sound }) => !sound).slice(-count);
  drawEach(
    node,
    [...lines, ...captions.slice(-1).filter(({ sound }) => sound)],
    ({ text, sound }) =>
      html(
        "li",
        { class: sound ? "sound" : "line" },
        icon(sound ? "sound" : "speech"),
        html("span", {}, text),
      ),
  );
}

export function drawInvitation(node, invitation) {
  draw(node, invitation, ({ address, code }) => [
    html("img", {
      src: `/qr.svg?for=${encodeURIComponent(address + code)}`,
      alt: words.qr_code,
      loading: "lazy",
    }),
    html(
      "dl",
      {},
      html("div", {}, html("dt", {}, words.go_to), html("dd", { class: "address" }, address)),
      html(
        "div",
        {},
        html("dt", {}, words.code),
        html("dd", { class: "code" }, code.replace(/.../, "$& ")),
      ),
    ),
  ]);
}
