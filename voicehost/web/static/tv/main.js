// The TV page: public state only, large enough for the far sofa.

import { makeClock } from "../shared/clock.js";
import { byId, draw, html, setText, showScreen } from "../shared/dom.js";
import { follow } from "../shared/link.js";
import * as parts from "../shared/parts.js";
import { followResult, resultCard } from "../shared/result.js";
import { membersOf, piece, questionInPlay, teamOf } from "../shared/table.js";
import { listed, turnOf } from "../shared/words.js";
import { drawAsk } from "./ask.js";
import { drawLastLine } from "./captions.js";
import { stageFinale } from "./finale.js";
import { fit } from "./fit.js";
import { drawPaths } from "./paths.js";
import { spotlight } from "./spotlight.js";
import { drawTrack } from "./track.js";

const BOARDS = { paths: drawPaths, track: drawTrack };
const drawClock = makeClock(byId("clock"));

function drawTurn(view) {
  const team = teamOf(view, view.turn);
  draw(byId("turn"), view.turn && { ...piece(view, view.turn), team }, (whose) => [
    parts.token(whose),
    html(
      "span",
      {},
      turnOf(whose.name, view.game),
      team && html("small", {}, ` ${listed(membersOf(view, team))}`),
    ),
  ]);
}

function fitAll() {
  for (const id of ["panel", "spotlight", "finale"]) fit(byId(id));
}

/** As many columns as the longest name leaves room for. */
function setColumns(node) {
  const lengths = [...node.querySelectorAll(".name")].map((name) => name.textContent.length);
  const longest = Math.max(...lengths);
  const most = longest > 10 ? 2 : longest > 6 ? 3 : 4;
  node.style.setProperty("--columns", Math.min(most, lengths.length) || 1);
}

function shapeOf({ board, finale, stage }) {
  if (board) return board.shape;
  return finale ? "awards" : stage === "lobby" ? "lobby" : "cards";
}

function drawPage(view) {
  showScreen("stage");
  const stage = byId("stage");
  stage.dataset.shape = shapeOf(view);
  stage.dataset.ask = view.ask.id;
  setText(byId("title"), view.title);
  drawTurn(view);
  drawClock(view.clock);
  parts.drawWinners(byId("winners"), view);
  byId("question").hidden = !questionInPlay(view);
  draw(byId("question"), questionInPlay(view), parts.question);
  drawAsk(byId("ask"), view);
  const result = followResult(view);
  byId("reveal").hidden = !result.card;
  draw(byId("reveal"), result.card, resultCard);
  byId("places").hidden = view.places.length === 0;
  parts.drawPlaces(byId("places"), view);
  byId("seats").hidden = view.places.length > 0;
  (view.teams.length > 0 ? parts.drawTeams : parts.drawSeats)(byId("seats"), view);
  if (view.board) BOARDS[view.board.shape](byId("board"), view);
  byId("places").classList.toggle("crowded", view.places.length > 4);
  stage.classList.toggle("teams", view.teams.length > 0);
  setColumns(byId("places"));
  setColumns(byId("seats"));
  drawLastLine(view);
  spotlight(byId("spotlight"), view, result);
  stageFinale(view);
  fitAll();
}

addEventListener("resize", () => {
  drawLastLine();
  fitAll();
});
follow("/tv/events", {
  onView: drawPage,
  onInvitation: (invitation) => parts.drawInvitation(byId("invitation"), invitation),
  onTrouble: (message) => setText(byId("trouble"), message),
});
