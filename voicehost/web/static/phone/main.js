// The phone page. It draws the view that it is sent, and knows no rules.

import { makeClock } from "../shared/clock.js";
import { byId, draw, html, setText, showScreen } from "../shared/dom.js";
import { follow } from "../shared/link.js";
import * as parts from "../shared/parts.js";
import { followResult, resultCard } from "../shared/result.js";
import { initials, pieceName, seatById } from "../shared/table.js";
import { turnOf, words } from "../shared/words.js";
import { announce, noteHostSpeaking } from "./announcer.js";
import { drawAnswer } from "./answer.js";
import { drawCommands } from "./commands.js";
import { drawConfirm, isConfirming } from "./confirm.js";
import { drawDraft } from "./draft.js";
import { steadily } from "./gate.js";
import { keepHandover } from "./handover.js";
import { clearJoining, drawJoining } from "./join.js";
import { restFocus } from "./keyboard.js";
import { clearMove, drawMove, hideBallot } from "./move.js";
import { onRedraw } from "./page.js";
import { drawOurs } from "./questions.js";
import { onSubmit, send } from "./requests.js";
import { drawPresence, drawSeating } from "./seating.js";
import { placeWays, watchWays } from "./ways.js";

const drawClock = makeClock(byId("clock"));
let view = null;
let lastAsk = null;

function situation(seat) {
  if (seat.status !== "here") return words.own_statuses[parts.status(view, seat)];
  if (view.stage === "paused") return words.paused;
  if (view.stage !== "playing" || !view.turn) return view.title;
  return view.turn === seat.colour
    ? words.your_turn
    : turnOf(pieceName(view, view.turn), view.game);
}

/** Go to the top of the page or, if the screen is too small for that, straight to the news. */
function showNews({ isNews }) {
  const isCalled = view.ask.id !== lastAsk && view.own.choices.length > 0;
  lastAsk = view.ask.id;
  // In the lobby someone may be busy further down, putting the seats in order.
  const isBusy = view.stage === "lobby" || document.activeElement.matches("input, textarea");
  if (isBusy || !(isNews || isCalled)) return;
  scrollTo(0, 0);
  const news = byId(view.winners.length > 0 ? "winners" : isNews ? "reveal" : "move");
  const { top, bottom } = news.getBoundingClientRect();
  if (isNews ? bottom > innerHeight : top > innerHeight / 2) news.scrollIntoView();
}

function drawSeated(seat) {
  const mark = view.places.length ? initials(view, seat.colour) : String(seat.number);
  draw(byId("me"), { name: seat.name, colour: seat.colour, initials: mark }, (me) => [
    parts.token(me),
    html("bdi", { class: "name" }, me.name),
  ]);
  setText(byId("situation"), situation(seat));
  drawClock(view.clock);
  drawCommands(view);
  parts.drawWinners(byId("winners"), view);
  parts.drawFinale(byId("finale"), view);
  const result = followResult(view);
  byId("reveal").hidden = !result.card;
  draw(byId("reveal"), result.card, resultCard);
  drawPresence(seat);
  drawDraft(view);
  drawAnswer(view);
  drawMove(view);
  byId("table").hidden = isConfirming() || !byId("discreet").hidden;
  parts.drawCaptions(byId("captions"), view.captions, 3);
  byId("standings").hidden = view.places.length === 0;
  parts.drawPlaces(byId("places"), view);
  byId("company").hidden = view.places.length > 0 && view.teams.length === 0;
  parts.drawSeats(byId("seats"), view);
  drawSeating(view);
  drawOurs(view);
  showNews(result);
}

function drawPage() {
  const focused = document.activeElement;
  const seat = view.own && seatById(view, view.own.seat);
  noteHostSpeaking(view.speaking);
  showScreen(seat ? "seated" : "join");
  placeWays(seat);
  keepHandover(seat);
  drawConfirm(view);
  if (seat) {
    clearJoining();
    drawSeated(seat);
  } else {
    clearMove();
    drawJoining(view);
  }
  restFocus(focused);
}

const redraw = () => view && steadily(drawPage);

/** At the table it takes the place of the line under the player's name, and so moves nothing. */
function showTrouble(message) {
  const banner = byId("trouble");
  if (banner.textContent === message) return;
  steadily(() => {
    banner.textContent = message;
    (byId("me").offsetParent ? byId("situation") : byId("announcer")).before(banner);
  });
  noteHostSpeaking(false); // there is no knowing, and the next view will say
  announce("link", message || words.reconnected);
}

onRedraw(redraw);
watchWays(hideBallot); // or it would cover the question that is being answered
onSubmit("rename-form", async (form) => {
  if (!(await send("rename", { name: byId("new-name").value }, form))) return;
  form.reset();
  announce("name", words.renamed);
});
follow("/events", {
  onView(latest) {
    view = latest;
    redraw();
  },
  onInvitation: (invitation) => parts.drawInvitation(byId("invitation"), invitation),
  onTrouble: showTrouble,
});
