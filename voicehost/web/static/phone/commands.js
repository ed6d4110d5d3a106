// The commands: three that never move, those that suit the moment, and the rest a tap away.

import { button, byId, drawEach } from "../shared/dom.js";
import { words } from "../shared/words.js";
import { confirm } from "./confirm.js";
import { gated } from "./gate.js";
import { send } from "./requests.js";

const TIMELY = ["resume", "more-time", "objection", "spark", "pass"];

let view = null;

const find = ({ own }, name) => own.commands.find((command) => command.name === name);

const skipsFinale = (name) => name === "skip" && Boolean(view.finale);

function order(name, about) {
  const command = find(view, name);
  if (!command) return;
  const ask = view.ask.id;
  const action = () => send("order", { ask, command: name }, about);
  if (!command.warning) return action();
  const stands = (later) =>
    later.ask.id === ask && (find(later, name) || {}).warning === command.warning;
  confirm({ question: command.warning, label: command.label, stands, action });
}

/** Back to the game, if a menu has broken into it. */
export const closeMenu = () => order("resume");

const commandButton = ({ name, label }, about) =>
  button({ class: "gated", "data-command": name, click: gated(() => order(name, about)) }, label);

const fixed = Object.entries(words.fixed_commands).map(([name, label]) => ({ name, label }));
byId("commands").append(...fixed.map((command) => commandButton(command)));

export function drawCommands(latest) {
  view = latest;
  for (const node of byId("commands").children) {
    node.setAttribute("aria-disabled", !find(view, node.dataset.command));
  }
  const rest = view.own.commands
    .filter(({ name }) => !(name in words.fixed_commands))
    .map(({ name, label }) => ({ name, label: skipsFinale(name) ? words.skip_finale : label }));
  const timely = rest.filter(({ name }) => TIMELY.includes(name) || skipsFinale(name));
  const others = rest.filter((command) => !timely.includes(command));
  drawEach(byId("timely-commands"), timely, (command) => commandButton(command));
  drawEach(byId("more-commands"), others, (command) => commandButton(command, byId("more")));
}
