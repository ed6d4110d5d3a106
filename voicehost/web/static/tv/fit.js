// Nobody can scroll a TV. What does not fit gives up what is shown elsewhere, in this order, before
// it shrinks past what a sofa can read. tv.css says what goes at each stage.

const STAGES = ["terse", "bare", "cleared"];
export const READABLE = 0.77;

const STEPS = [
  [1, 0.88],
  [1, 0.88, READABLE],
  [0.88, READABLE],
  [0.88, READABLE, 0.72, 0.67, 0.58, 0.5, 0.42],
].flatMap((scales, stages) => scales.map((scale) => ({ scale, stages })));

const overflows = (node) => node.scrollHeight > node.clientHeight + 1;

/** Returns whether it could, at `smallest` or more. */
export function fit(node, smallest = 0) {
  for (const { scale, stages } of STEPS.filter((step) => step.scale >= smallest)) {
    node.style.setProperty("--fit", scale);
    STAGES.forEach((name, index) => node.classList.toggle(name, index < stages));
    if (!overflows(node)) return true;
  }
  return false;
}
