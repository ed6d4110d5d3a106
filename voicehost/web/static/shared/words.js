// The pages' own words, apart from those in the HTML. What the game says comes in the view.

const ORDINALS = ["1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th"];
const MOST_NAMES = 4;

function names(list) {
  const shown =
    list.length > MOST_NAMES
      ? [...list.slice(0, MOST_NAMES - 1), `${list.length - MOST_NAMES + 1} others`]
      : list;
  return shown.length > 1 ? `${shown.slice(0, -1).join(", ")} and ${shown.slice(-1)}` : shown[0];
}

export const words = {
  categories: {
    pain: "Pain and fear",
    appearance: "Appearance",
    food: "Food",
    ethics: "Ethics",
    random: "Random",
    quagmire: "Quagmire",
  },
  statuses: { away: "away", joining: "joins next turn" },
  ownStatuses: { away: "You are away", joining: "You join next turn" },
  rolls: { high: "Flies high", low: "Doesn’t fly high" },

  wouldYouRather: "Would you rather…",
  or: "or",
  turnOf: (name, game) => (game === "fly-high" ? `${name} leads` : `${name}’s turn`),
  waitingFor: (list) => `Waiting for ${names(list)}`,
  winners: (list) => `${names(list)} ${list.length > 1 ? "win" : "wins"}!`,
  place: (place) => ORDINALS[place - 1],
  toGo: (steps, won) => (steps > 0 ? `${steps} to go` : won ? "winner" : "in the centre"),
  rolled: (value) => `Rolled ${value}`,
  timeLeft: "Time left",
  stopped: "stopped",
  paused: "Paused",
  yourTurn: "Your turn",
  yourMove: "Your move",
  sealing: "Sealing…",
  sealed: "Sealed",
  sealedCount: (count) => `${count} sealed`,
  dropped: "Hearts dropped",
  onKeypad: "keypad",
  onPhone: "phone",
  board: "The board. The list of places says where everyone is.",
  enterKey: "Enter",

  qrCode: "QR code for joining",
  goTo: "Go to",
  code: "Code",
  noHost: "Can’t reach the host. Check the Wi-Fi and try again.",
  reconnecting: "Connection lost. Reconnecting…",
  reconnected: "Connected again",

  claim: (name) => `I’m ${name}`,
  moveEarlier: (name) => `Move ${name} earlier`,
  moveLater: (name) => `Move ${name} later`,
  seatMoved: (name, number) => `${name} is in seat ${number}`,
  renamed: "Name changed",

  ballot: "Ballot",
  discreetMove: "Your move. Top is one, bottom is two.",
  openBallot: "Open the discreet ballot",
  showPrivate: "Show private text",
  privateWarning: "Your phone may read it aloud",
  eyesOnly: "For your eyes only",
  keypadMove: "Vote on the keypad when the host calls your name.",
  useKeypad: "Use the keypad instead",
  usePhone: "Vote on this phone instead",
};
