// Looks things up in a view.

const LONG_NAME = 12;

export const seatById = (view, id) => view.seats.find((seat) => seat.id === id);

export const awaitedNames = (view) =>
  view.seats.filter((seat) => view.ask.who.includes(seat.id)).map((seat) => seat.name);

/**
 * A menu that breaks into a turn has the screen to itself. Beside numbered choices that are not its
 * own options, the question is an aside, with no numbers or colours to mistake for theirs.
 */
export function questionInPlay({ ask, own, question: heard }) {
  const question = ask.menu ? null : (own && own.question) || heard;
  if (!question) return null;
  const choices = ask.choices.filter(({ key }) => key !== "enter");
  const areItsOwn =
    question !== heard || choices.some(({ detail }) => question.options.includes(detail));
  return { ...question, isAside: question.options.length > 0 && choices.length > 0 && !areItsOwn };
}

export const teamOf = (view, colour) => view.teams.find((team) => team.colour === colour);

/** A long name gives way to its first word, where that leaves no doubt. */
export function membersOf(view, team) {
  const first = (name) => name.split(" ")[0];
  const namesakes = (name) => view.seats.filter((seat) => first(seat.name) === first(name));
  const isLong = (name) => name.length > LONG_NAME && namesakes(name).length === 1;
  return team.members.map((name) => (isLong(name) ? first(name) : name));
}

export const isBareNumber = ({ key, label }) => key === label;

/** A piece is a player's or a team's, and is known by its colour. */
export function pieceName(view, colour) {
  const piece = [...view.places, ...view.seats].find((each) => each.colour === colour);
  return piece ? piece.name : "";
}

/** One or two letters that tell a piece from the others without its colour. */
export function initials(view, colour) {
  const short = (each) => (view.seats.find((seat) => seat.colour === each) || { piece: "" }).piece;
  const letters = (each) => short(each).match(/[\p{L}\p{N}]\p{M}*/gu) || [];
  const colours = [...new Set(view.seats.map((seat) => seat.colour))];
  const [first = "", second = ""] = letters(colour);
  const alike = colours.filter((other) => letters(other)[0] === first);
  if (alike.length < 2) return first;
  const stillAlike = alike.filter((other) => letters(other)[1] === second);
  return first + (second && stillAlike.length < 2 ? second : colours.indexOf(colour) + 1);
}

export const piece = (view, colour) => ({
  colour,
  name: pieceName(view, colour),
  initials: initials(view, colour),
});
