// Block Kit as DOM. `screen` says where the blocks are: `{where, state, entered}`.

import { h } from "./dom.js";
import { control, inputBlock } from "./inputs.js";
import { act, here, jumpTo } from "./store.js";
import { isSafeUrl, mrkdwn, plain, richText, textObject } from "./text.js";

function confirmed({ title, text, confirm, deny, style }) {
  const dialog = h(
    "dialog.modal.confirm",
    { role: "alertdialog", "aria-label": plain(title) },
    h("header", {}, h("h2", {}, plain(title))),
    h("div.body.words", {}, textObject(text)),
    h(
      "footer",
      {},
      h("button.button", { onclick: () => dialog.close() }, plain(deny)),
      h(`button.button.${style ?? "primary"}`, { onclick: () => dialog.close("yes") }, plain(confirm)),
    ),
  );
  document.body.appendChild(dialog).showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    };
  });
}

// Nothing is fetched from elsewhere, so an image shows as its description.
const image = (source) => h("span.image", {}, source.alt_text);

function interactive(element, block, screen) {
  if (element.type === "image") return image(element);
  const operate = async (value) => {
    if (element.confirm && !(await confirmed(element.confirm))) return;
    if (isSafeUrl(element.url ?? "") && !jumpTo(new URL(element.url))) window.open(element.url, "_blank", "noreferrer");
    // As from Slack's own client, the bot gets what the person saw, even if it has been redrawn since.
    const seen = { block_id: block.block_id, element };
    await act({ do: "operate", ...screen.where, ...seen, value, values: screen.entered?.() }, screen.complain);
  };
  if (element.type !== "button") return control(element, null, operate);
  const onclick = async () => {
    button.setAttribute("aria-busy", "true");
    await operate();
    button.removeAttribute("aria-busy");
  };
  const does = JSON.stringify([screen.where, element.action_id, element.value]);
  const attributes = { type: "button", "aria-label": element.accessibility_label, "data-does": does, onclick };
  const button = h(`button.button.${element.style ?? "quiet"}`, attributes, plain(element.text));
  return button;
}

const words = (object) => h("div.words", {}, textObject(object));

const BLOCKS = {
  header: (block) => h("h3.headline", {}, plain(block.text)),
  divider: () => h("hr"),
  image: (block) => h("div", {}, image(block)),
  markdown: (block) => h("div.words", {}, mrkdwn(block.text.replaceAll("**", "*"))),
  rich_text: (block) => h("div.words", {}, richText(block)),
  context: (block) =>
    h(
      "div.context",
      {},
      block.elements.map((part) => (part.type === "image" ? image : words)(part)),
    ),
  actions: (block, screen) =>
    h(
      "div.actions",
      {},
      block.elements.map((element) => interactive(element, block, screen)),
    ),
  section: (block, screen) =>
    h(
      "div.section",
      {},
      h("div", {}, block.text && words(block.text), block.fields && h("div.fields", {}, block.fields.map(words))),
      block.accessory && interactive(block.accessory, block, screen),
    ),
  input: (block, screen) => {
    const state = screen.state?.[block.block_id]?.[block.element.action_id];
    return inputBlock(block, state, (value) => screen.enter?.(block, value));
  },
};

export const drawBlock = (block, screen) => BLOCKS[block.type](block, screen);

const inputKey = (block) => JSON.stringify([block.block_id, block.element.action_id]);
const openViews = new Map();

/** A modal's or Home tab's screen, which remembers what was typed into it across updates. */
export function screenOf(view) {
  if (!openViews.has(view.id)) openViews.set(view.id, { where: { view: view.id }, typed: new Map() });
  const screen = openViews.get(view.id);
  const filled = () => view.blocks.filter((block) => block.type === "input" && screen.typed.has(inputKey(block)));
  return Object.assign(screen, {
    state: view.state.values,
    enter: (block, value) => screen.typed.set(inputKey(block), value),
    entered: () => Object.fromEntries(filled().map((block) => [block.block_id, screen.typed.get(inputKey(block))])),
  });
}

/** Rows for `reconcile`. As in Slack, an input that keeps its ids keeps what it holds. */
export function viewRows(view) {
  const screen = screenOf(view);
  return view.blocks.map((block) => {
    const look = block.type === "input" ? [inputKey(block), block.label, block.hint, block.element.options] : block;
    return [JSON.stringify([view.id, here.user, look]), () => drawBlock(block, screen)];
  });
}
