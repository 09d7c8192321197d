// A click must land on the button that it was aimed at, whatever arrives meanwhile.

// Long enough to outlast a double click, or a finger that is already on its way.
const GUARD_MS = 1000;

const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

const buttonsIn = (scope) =>
  [...scope.querySelectorAll("[data-does]")].map((node) => ({ node, box: node.getBoundingClientRect() }));

const isInView = (node, scroller) => overlap(node.getBoundingClientRect(), scroller.getBoundingClientRect());

export const showsButtons = (scroller) => buttonsIn(scroller).some(({ node }) => isInView(node, scroller));

/** The row under the pointer, or else the first in view, and how far it lies below the scroller's top. */
export function bookmark(scroller, content) {
  const rows = [...content.querySelectorAll(":scope > [data-ts]")].filter((row) => isInView(row, scroller));
  const row = rows.find((each) => each.matches(":hover")) ?? rows[0];
  return row && { ts: row.dataset.ts, top: row.getBoundingClientRect().top - scroller.getBoundingClientRect().top };
}

/** Put a bookmarked row back where it was. Returns false if it is gone. */
export function returnTo(mark, scroller, content) {
  const row = mark && content.querySelector(`:scope > [data-ts="${mark.ts}"]`);
  if (!row) return false;
  const scrolled = row.getBoundingClientRect().top - content.getBoundingClientRect().top - mark.top;
  // When the last card shrinks, those above it would slide down to fill the gap.
  content.style.minHeight = `${Math.floor(scrolled + scroller.clientHeight)}px`;
  scroller.scrollTop = scrolled;
  return true;
}

/** Run `redraw`. A button that thereby takes another's place ignores clicks for a moment. */
export function guardingButtons(scope, redraw) {
  const before = buttonsIn(scope).filter(({ node }) => isInView(node, scope));
  redraw();
  for (const { node, box } of buttonsIn(scope)) {
    const wereHere = before.filter((was) => overlap(was.box, box)).map((was) => was.node.dataset.does);
    if (!wereHere.length || wereHere.includes(node.dataset.does)) continue;
    node.disabled = true;
    clearTimeout(node.guard);
    node.guard = setTimeout(() => (node.disabled = false), GUARD_MS);
  }
}
