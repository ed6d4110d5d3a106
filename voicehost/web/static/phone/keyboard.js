// For a keyboard: where the focus rests, and what Escape closes.

import { byId } from "../shared/dom.js";
import { closeMenu } from "./commands.js";
import { dismissConfirm, isConfirming } from "./confirm.js";
import { hideBallot } from "./move.js";

let isFirstDrawing = true;

/** Focus moves only when it has no control, and then to a neutral heading one Tab from the choices. */
export function restFocus(focused) {
  const isLost = !focused.isConnected || focused.closest("[hidden]") || focused === byId("home");
  const rest = byId("play").closest("[hidden]") ? byId("home") : byId("play");
  if (isLost || isFirstDrawing) rest.focus({ preventScroll: true });
  isFirstDrawing = false;
}

function fold(section) {
  if (section.contains(document.activeElement)) section.querySelector("summary").focus();
  section.open = false;
}

/** One thing a press, the nearest first. */
function closeSomething() {
  const open = [...document.querySelectorAll("details[open]")].filter((node) => node.offsetParent);
  const section = document.activeElement.closest("details[open]") || open.pop();
  if (isConfirming()) dismissConfirm();
  else if (!byId("discreet").hidden) hideBallot();
  else if (section) fold(section);
  else if (byId("table").offsetParent) closeMenu();
}

addEventListener("keydown", ({ key, repeat, isComposing }) => {
  if (key === "Escape" && !repeat && !isComposing) closeSomething();
});
