// The host's last line. One too long for its strip is shown a page at a time, in step with the voice.

import { byId } from "../shared/dom.js";
import { drawCaptions } from "../shared/parts.js";
import { fit, READABLE } from "./fit.js";

const SPOKEN_MS_PER_LETTER = 60;
const READ_MS_PER_LETTER = 100; // with no voice to keep up with
const SENTENCES = /[^]+?(?:[.?!]\s+|$)/g;
const WORDS = /\S+\s*/g;

let view = null;
let line = null;
let turned = 0; // letters on the pages that have gone by
let timer = 0;

function show(text) {
  const sound = view.captions.slice(-1).filter((caption) => caption.sound);
  drawCaptions(byId("captions"), [...(text ? [{ text }] : []), ...sound], 1);
  return fit(byId("captions"), READABLE);
}

/** As many of the pieces as fit, from the first. */
function fitting(pieces) {
  const tooMany = pieces.findIndex((_, last) => !show(pieces.slice(0, last + 1).join("")));
  return (tooMany < 0 ? pieces : pieces.slice(0, tooMany)).join("");
}

function turnAfter(page) {
  const perLetter = view.speaking ? SPOKEN_MS_PER_LETTER / view.voice_rate : READ_MS_PER_LETTER;
  timer = setTimeout(() => {
    [turned, timer] = [turned + page.length, 0];
    drawLastLine();
  }, page.length * perLetter);
}

export function drawLastLine(latest = view) {
  view = latest;
  if (!view) return;
  const last = view.captions.filter((caption) => !caption.sound).pop();
  if (JSON.stringify(last) !== JSON.stringify(line)) {
    clearTimeout(timer);
    [line, turned, timer] = [last, 0, 0];
  }
  const rest = line ? line.text.slice(turned) : "";
  if (show(rest) || !rest) return;
  const page = fitting(rest.match(SENTENCES)) || fitting(rest.match(WORDS)) || rest;
  if (!show(page)) fit(byId("captions"));
  if (!timer && page !== rest) turnAfter(page);
}
