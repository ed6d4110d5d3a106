// The line to the host: pairs with it, follows its views, and mends itself when it breaks.

import { byId, showScreen } from "./dom.js";
import { words } from "./words.js";

const SILENCE_MS = 9000; // two of the server's heartbeats, and a little
const REPLY_MS = 6000;
const DEADLINE_MS = 5000; // after which the host will not act on a request
const UPLOAD_MS = 180000; // to send the largest file, and for a slow host to read it
const RETRY_MS = 1000;
const PLACE_MS = 3000;

let hostClock = { run: "none", ahead: 0 };

async function call(path, options = {}, patience = REPLY_MS) {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), patience);
  const sentAt = performance.now();
  try {
    const reply = await fetch(path, { ...options, signal: timeout.signal });
    const [run, time] = (reply.headers.get("Host-Clock") || "").split(" ");
    // Reckoned from the sending, so that a slow reply errs towards a later deadline.
    if (run) hostClock = { run, ahead: time - sentAt };
    return { ...(await reply.json()), status: reply.status };
  } catch {
    return { accepted: false, message: words.no_host, status: 0 };
  } finally {
    clearTimeout(timer);
  }
}

export const get = (path) => call(path);

/** Resolves to `{accepted, message}`, even when the host cannot be reached. */
export const post = (path, body, headers) =>
  call(path, {
    method: "POST",
    headers: { "Content-Type": "application/json", ...headers },
    body: JSON.stringify(body),
  });

export const upload = (path, body) =>
  call(
    path,
    { method: "POST", headers: { "Content-Type": "application/octet-stream" }, body },
    UPLOAD_MS,
  );

/** Send a request once. If no reply comes, keep asking the host whether it counted. */
export async function act(request, onDoubt) {
  const deadline = Math.round(performance.now() + hostClock.ahead + DEADLINE_MS);
  const id = Math.random().toString(36).slice(2);
  const stamp = { "Request-Stamp": `${hostClock.run} ${deadline} ${id}` };
  let receipt = await post("/act", request, stamp);
  if (receipt.status) return receipt;
  onDoubt();
  for (;;) {
    receipt = await post("/receipt", {}, stamp);
    if (receipt.status === 200 || receipt.status === 409) return receipt;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

// The code stays in the address, so that a reload, or another browser, needs no typing.
const codeInAddress = () => new URLSearchParams(location.search).get("code");
const keepCode = (code) =>
  history.replaceState(null, "", (code ? `?code=${code}` : location.pathname) + location.hash);

export function follow(path, { onView, onInvitation, onTrouble }) {
  let source = null;
  let timer = 0;
  let attempt = 0;

  function hangUp() {
    if (source) source.close();
    clearTimeout(timer);
    attempt += 1;
  }

  function retry(message = words.reconnecting) {
    hangUp();
    onTrouble(message);
    timer = setTimeout(connect, RETRY_MS);
  }

  // A sleeping phone's stream can die with no error, so silence counts as one.
  function expectMore() {
    clearTimeout(timer);
    timer = setTimeout(() => retry(), SILENCE_MS);
  }

  function listen() {
    source = new EventSource(path);
    source.onerror = () => retry();
    source.addEventListener("invitation", (event) => {
      expectMore();
      onInvitation(JSON.parse(event.data));
    });
    source.addEventListener("view", (event) => {
      onTrouble("");
      onView(JSON.parse(event.data));
    });
    expectMore();
  }

  function askForCode(problem) {
    onTrouble("");
    byId("code-problem").textContent = problem;
    showScreen("code");
    watchForPlace();
  }

  // A browser that had a place in a game is let in with no code once that game is resumed.
  function watchForPlace() {
    clearTimeout(timer);
    const thisAttempt = attempt;
    timer = setTimeout(async () => {
      const { paired } = await call("/pair");
      if (thisAttempt !== attempt) return;
      if (paired) connect();
      else watchForPlace();
    }, PLACE_MS);
  }

  async function connect() {
    hangUp();
    const thisAttempt = attempt;
    let receipt = await call("/pair");
    if (receipt.paired === false && codeInAddress()) {
      receipt = await post("/pair", { code: codeInAddress() });
    }
    if (thisAttempt !== attempt) return;
    if (receipt.paired || receipt.accepted) listen();
    else if (receipt.paired === false) askForCode("");
    else if (receipt.status === 403) {
      keepCode(null); // trying it again would only use up guesses
      askForCode(receipt.message);
    } else retry(receipt.status ? receipt.message : undefined);
  }

  byId("code-form").addEventListener("submit", async (event) => {
    event.preventDefault();
    const code = byId("code").value.replace(/\D/g, "");
    const receipt = await post("/pair", { code });
    if (!receipt.accepted) return askForCode(receipt.message);
    keepCode(code);
    connect();
  });
  // A browser allows only six connections to a host, so a tab out of sight gives its own up.
  document.addEventListener("visibilitychange", () => (document.hidden ? hangUp() : connect()));
  addEventListener("online", connect);
  addEventListener("offline", () => retry());
  connect();
}
