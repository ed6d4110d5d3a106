// Asks again before a tap that would lose something. It has the screen to itself meanwhile.

import { byId, setText } from "../shared/dom.js";
import { gated, hold } from "./gate.js";
import { redraw } from "./page.js";

let asking = null;

export const isConfirming = () => asking !== null;

/** `stands` says of each new view whether the question is still the one that was put. */
export function confirm({ question, label, stands, action }) {
  asking = { stands, action };
  setText(byId("confirm-question"), question);
  setText(byId("confirm-yes"), label);
  redraw();
  scrollTo(0, 0);
  byId("confirm-question").focus();
}

function answer(agreed) {
  const { action } = asking;
  asking = null;
  redraw();
  if (agreed) action();
}

export const dismissConfirm = () => answer(false);

export function drawConfirm(view) {
  if (asking && !(view.own && asking.stands(view))) {
    asking = null;
    hold(redraw);
  }
  byId("confirm").hidden = !asking;
}

byId("confirm-no").addEventListener("click", gated(dismissConfirm));
byId("confirm-yes").addEventListener(
  "click",
  gated(() => answer(true)),
);
