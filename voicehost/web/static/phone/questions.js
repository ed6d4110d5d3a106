// The table's own questions: add a list, see what was left out, and list, remove and play them.

import { button, byId, draw, drawEach, html, setText } from "../shared/dom.js";
import { get, post, upload } from "../shared/link.js";
import { fill, words } from "../shared/words.js";
import { announce } from "./announcer.js";
import { confirm } from "./confirm.js";
import { gated, steadily } from "./gate.js";
import { onSubmit, send, showProblem } from "./requests.js";

const labels = words.ours;
const BYTE_ORDER_MARK = "\ufeff"; // so that the host need not guess the encoding
const section = byId("ours");

let ours = null;
let listed = { total: 0, questions: [] };
let sought = "";
let requests = 0;

const tags = ({ game, rating, vouched }) =>
  [labels.games[game] || game, rating === "adult" && labels.adult, !vouched && labels.unread]
    .filter(Boolean)
    .join(words.comma);

function row(question) {
  const text = question.text || labels.hidden;
  const ask = () => askToRemove(fill(labels.sure_remove, { text }), { id: question.id });
  return html(
    "li",
    {},
    html("span", {}, text, html("small", {}, ` ${tags(question)}`)),
    button(
      { class: "gated", "aria-label": `${labels.remove}: ${text}`, click: gated(ask) },
      labels.remove,
    ),
  );
}

async function list(kept = []) {
  const thisRequest = ++requests;
  const page = await get(`/questions?${new URLSearchParams({ find: sought, skip: kept.length })}`);
  if (thisRequest !== requests) return;
  if (!page.questions) return showProblem(page.message, section);
  listed = { total: page.total, questions: [...kept, ...page.questions] };
  steadily(() => {
    setText(byId("our-count"), fill(labels.count, { count: listed.total }));
    drawEach(byId("our-list"), listed.questions, row);
    byId("our-more").hidden = listed.questions.length === listed.total;
    byId("find-form").hidden = byId("our-more").hidden && !sought && kept.length === 0;
  });
}

function askToRemove(question, removal) {
  async function action() {
    const reply = await post("/questions/remove", removal);
    if (!reply.accepted) return showProblem(reply.message, section);
    if (!removal.id) report(null);
    announce("questions", fill(labels.removed, { count: reply.removed }));
  }
  confirm({ question, label: labels.remove, stands: () => true, action });
}

const reportLine = ({ kind, place, message }) =>
  html("li", { class: kind }, place && html("b", {}, `${place}: `), message);

const summary = ({ added, known }) =>
  [fill(labels.added, { count: added }), known > 0 && fill(labels.known, { count: known })]
    .filter(Boolean)
    .join(" ");

function report(reply) {
  const takeBack = () => askToRemove(fill(labels.sure_take_back, { count: reply.added }), {});
  steadily(() =>
    draw(byId("our-report"), reply, () => [
      html("p", { class: "card highlight" }, summary(reply)),
      reply.report.length > 0 && html("ol", {}, reply.report.map(reportLine)),
      reply.unreported > 0 && html("p", {}, fill(labels.unreported, { count: reply.unreported })),
      reply.added > 0 && button({ class: "gated", click: gated(takeBack) }, labels.take_back),
    ]),
  );
}

onSubmit("add-form", async (form) => {
  const [file] = byId("our-file").files;
  const text = byId("our-text").value;
  const body = file || new Blob([BYTE_ORDER_MARK, text]);
  const refuse = (message) => showProblem(message, form);
  if (!file && !text.trim()) return refuse(labels.nothing);
  if (body.size > ours.most_bytes) return refuse(fill(labels.large, { mb: ours.most_bytes / 1e6 }));
  refuse("");
  report(null);
  setText(byId("our-add"), labels.adding);
  const query = { audience: form.elements.audience.value, ...(file && { name: file.name }) };
  const reply = await upload(`/questions?${new URLSearchParams(query)}`, body);
  setText(byId("our-add"), words.add_them);
  if (!reply.accepted) return refuse(reply.message);
  // Text with a fault stays, to be mended and sent again.
  const isWhole = reply.added + reply.known > 0 && !reply.report.some((l) => l.kind === "fault");
  if (file) byId("our-file").value = "";
  else if (isWhole) byId("our-text").value = "";
  report(reply);
  announce("questions", summary(reply));
});

onSubmit("find-form", () => {
  sought = byId("our-find").value;
  return list();
});

section.addEventListener("toggle", () => section.open && list());
byId("our-more").addEventListener("click", () => list(listed.questions));
byId("our-keep").addEventListener(
  "click",
  gated(() => send("keep", {}, section)),
);
byId("our-play").addEventListener(
  "click",
  gated(() => send("play", { deck: ours.playing ? "" : ours.deck }, byId("our-play").parentNode)),
);

export function drawOurs(view) {
  const isStale = ours && (ours.edition !== view.ours.edition || ours.adults !== view.ours.adults);
  ours = view.ours;
  byId("our-keep").hidden = !ours.can_keep;
  setText(byId("our-play"), ours.playing ? labels.play_all : labels.play_ours);
  if (isStale && section.open) list();
}
