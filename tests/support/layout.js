// Measures a page as drawn, and lists what is cut off, overlaps, or is too small to read.
({ smallest, scrolls }) => {
  const faults = [];
  const isShown = (node) =>
    node.checkVisibility() && !node.closest("svg, select, noscript") && !isTuckedAway(node);
  const isTuckedAway = (node) =>
    node !== null &&
    (getComputedStyle(node).clipPath !== "none" || isTuckedAway(node.parentElement));
  const endsInDots = (node) => getComputedStyle(node).textOverflow === "ellipsis";
  const cover = document.querySelector("#spotlight:not([hidden])");
  const isCovered = (node) => cover && cover.parentNode.contains(node) && !cover.contains(node);

  const marks = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const [text, node] = [walker.currentNode.data.trim(), walker.currentNode.parentElement];
    if (!text || !isShown(node) || isCovered(node)) continue;
    const size = parseFloat(getComputedStyle(node).fontSize);
    if (size < smallest && !node.closest(".heart")) faults.push(`${size}px: ${text}`);
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    const edge = endsInDots(node) ? node.getBoundingClientRect().right : Infinity;
    // A line's box is taller than its letters.
    for (const { left, right: end, top, bottom } of range.getClientRects()) {
      const right = Math.min(end, edge);
      marks.push({ node, text, left, right, top: top + size / 5, bottom: bottom - size / 5 });
    }
  }
  for (const node of document.querySelectorAll(".token, .tube, .inside .heart, .clock, .banner")) {
    if (!isShown(node) || isCovered(node)) continue;
    const { left, right, top, bottom } = node.getBoundingClientRect();
    marks.push({ node, text: node.className, left, right, top, bottom });
  }

  const holds = (box, mark, { vertically }) =>
    mark.left >= box.left - 1 &&
    mark.right <= box.right + 1 &&
    (!vertically || (mark.top >= box.top - 1 && mark.bottom <= box.bottom + 1));
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  for (const mark of marks) {
    const frames = "#panel, #spotlight, #captions, .lanes, .tube, .reveal, button";
    const boxes = [mark.node.parentElement.closest(frames), mark.node.closest(frames)];
    const isInside = (box) =>
      !box || holds(box.getBoundingClientRect(), mark, { vertically: true });
    if (!boxes.every(isInside) || !holds(screen, mark, { vertically: !scrolls })) {
      faults.push(`cut off: ${mark.text}`);
    }
    const isWide = mark.node.clientWidth && mark.node.scrollWidth > mark.node.clientWidth + 1;
    if (isWide && !endsInDots(mark.node)) faults.push(`too wide: ${mark.text}`);
    for (const other of marks.slice(marks.indexOf(mark) + 1)) {
      const isKin = mark.node.contains(other.node) || other.node.contains(mark.node);
      const across = Math.min(mark.right, other.right) - Math.max(mark.left, other.left);
      const down = Math.min(mark.bottom, other.bottom) - Math.max(mark.top, other.top);
      if (!isKin && across > 1 && down > 1) faults.push(`overlap: ${mark.text} / ${other.text}`);
    }
  }

  for (const name of document.querySelectorAll("text.name")) {
    const isCut = name.getComputedTextLength() > name.previousSibling.getTotalLength();
    if (isCut) faults.push(`cut off: ${name.textContent}`);
  }
  // From a sofa, the question and the names need 3% of the screen's height.
  const mainText = "#question h2, #question .label, p.asked, #turn span, #turn small, .name";
  for (const node of scrolls ? [] : document.querySelectorAll(mainText)) {
    if (node.matches(".token, .free-start *") || !node.checkVisibility()) continue;
    const scale = node.getScreenCTM ? node.getScreenCTM().a : 1;
    const size = parseFloat(getComputedStyle(node).fontSize) * scale;
    if (size < innerHeight * 0.03 && !isTuckedAway(node)) {
      faults.push(`${size}px from the sofa: ${node.textContent}`);
    }
  }
  // Chromium 79 would ignore it. A linter cannot see one rule's `display` from another's `gap`.
  for (const node of document.querySelectorAll("body *")) {
    const { display, gap } = getComputedStyle(node);
    if (display.endsWith("flex") && gap !== "normal") faults.push(`flex gap: ${node.className}`);
  }
  return [...new Set(faults)];
};
