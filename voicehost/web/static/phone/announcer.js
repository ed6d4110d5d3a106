// The page's one live region. It holds its tongue while the host speaks.

import { byId, html } from "../shared/dom.js";

// The host pauses between lines; "quiet" must outlast such a gap.
const QUIET_MS = 250;
const LINGER_MS = 5000;

const waiting = new Map();
let receipt = "";
let hostSpeaking = false;
let timer = 0;

function speak() {
  timer = 0;
  const news = [receipt, ...waiting.values()].filter(Boolean);
  if (hostSpeaking || news.length === 0) return;
  const line = html("p", {}, news.join(" "));
  receipt = "";
  waiting.clear();
  byId("announcer").append(line);
  setTimeout(() => line.remove(), LINGER_MS);
}

function speakSoon() {
  if (!timer) timer = setTimeout(speak, QUIET_MS);
}

/** News replaces any on the same topic that is still waiting. Empty text withdraws it. */
export function announce(topic, text) {
  if (text) waiting.set(topic, text);
  else waiting.delete(topic);
  speakSoon();
}

/** Said at once or not at all: after the host's next line it would seem to be about that. */
export function acknowledge(text) {
  if (!hostSpeaking) receipt = text;
  speakSoon();
}

export function noteHostSpeaking(speaking) {
  if (speaking === hostSpeaking) return;
  hostSpeaking = speaking;
  if (speaking) receipt = "";
  clearTimeout(timer);
  timer = 0;
  speakSoon();
}
