// What the host is waiting for, and from whom. The keys are shown for whoever has the keypad.

import { draw, html } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { awaitedNames, isBareNumber, questionInPlay } from "../shared/table.js";
import { fill, waitingFor, words } from "../shared/words.js";

const LARGEST_KEY = 16;

/** Not on one of a menu's other pages. */
const isOnThisPage = ({ key }) => Number(key) <= LARGEST_KEY;

const choice = ({ key, label, detail, on_keypad: hasKey }) =>
  html(
    "li",
    {},
    (hasKey || label === key) && html("kbd", {}, key === "enter" ? words.enter_key : key),
    label !== key && html("span", {}, label, detail && html("small", {}, ` ${detail}`)),
  );

export function drawAsk(node, view) {
  const { prompt, choices, secret, menu } = view.ask;
  const question = questionInPlay(view);
  const onScreen = question ? question.options : [];
  // Where Enter is offered, it is all that the keypad takes: the rest are for voices and phones.
  const enter = choices.filter(({ key }) => key === "enter");
  const numbers = choices.filter(isBareNumber);
  const listed = choices.filter(isOnThisPage);
  const keys = [enter, numbers, listed].find((some) => some.length > 0) || [];
  const ask = {
    prompt,
    choices: keys.map((each) => (onScreen.includes(each.detail) ? { ...each, detail: "" } : each)),
    awaited: menu ? [] : awaitedNames(view),
    sealed: secret ? view.sealed.length : 0,
  };
  node.classList.toggle("alone", !question && view.winners.length === 0);
  // These keys say nothing that the question's own numbers do not.
  node.classList.toggle("echo", onScreen.length === keys.length && !(question || {}).isAside);
  draw(node, ask, () => [
    html("h2", {}, prompt),
    ask.choices.length > 0 &&
      html("ul", { class: numbers.length > 0 ? "keys numbers" : "keys" }, ask.choices.map(choice)),
    ask.awaited.length > 0 &&
      html(
        "p",
        { class: "awaited" },
        html("span", {}, waitingFor(ask.awaited)),
        ask.sealed > 0 &&
          html(
            "span",
            { class: "count" },
            icon("lock"),
            fill(words.sealed_count, { count: ask.sealed }),
          ),
      ),
  ]);
}
