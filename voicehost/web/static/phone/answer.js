// A typed answer, for the host to read out. What is half typed lasts until the turn is over.

import { byId } from "../shared/dom.js";
import { onSubmit, send } from "./requests.js";

const form = byId("answer-form");
let round = null;

export function drawAnswer(view) {
  form.hidden = !view.own.can_answer;
  if (view.round !== round) form.reset();
  round = view.round;
}

onSubmit("answer-form", async () => {
  if (await send("answer", { text: byId("answer").value })) form.reset();
});
