// The buttons that answer an ask. None ever looks or sounds different for having been chosen.

import { button, html } from "../shared/dom.js";
import { isBareNumber } from "../shared/table.js";
import { words } from "../shared/words.js";
import { gated } from "./gate.js";

const answering = (key, tap) => ({
  click: gated(() => tap(key)),
  mousedown: (event) => event.preventDefault(), // a finger gives it no focus, and so no ring
});

const numberTile = ({ key }, tap) =>
  button({ class: "choice gated", "data-key": key, ...answering(key, tap) }, key);

function labelled(choice, { paired, neutral }, tap) {
  const { key, label, detail } = choice;
  const isOption = paired && (key === "1" || key === "2");
  const look =
    key === "enter" ? "go" : isOption ? `big ${neutral ? "neutral" : `option-${key}`}` : "plain";
  return button(
    { class: `choice gated ${look}`, "data-key": key, ...answering(key, tap) },
    key !== "enter" && (isOption || choice.on_keypad) && html("span", { class: "key" }, key),
    " ",
    html(
      "span",
      { class: "label" },
      label,
      detail && detail !== label && html("small", {}, ` ${detail}`),
    ),
  );
}

export function choiceButtons(choices, looks, tap) {
  const tiles = choices.filter(isBareNumber).map((choice) => numberTile(choice, tap));
  return [
    tiles.length > 0 && html("div", { class: "tiles" }, tiles),
    ...choices
      .filter((choice) => !isBareNumber(choice))
      .map((choice) => labelled(choice, looks, tap)),
  ];
}

/** Two halves of the screen with one name: the secret lies only in where the finger is. */
export const discreetHalves = (tap) =>
  ["1", "2"].map((key) =>
    button(
      { class: `half gated option-${key}`, "aria-label": words.ballot, ...answering(key, tap) },
      Array.from({ length: Number(key) }, () => html("span", { class: "pip" })),
    ),
  );
