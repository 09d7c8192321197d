// The current person's stack of modals. Each keeps its own dialog while open, so those underneath lose nothing.

import { screenOf, viewRows } from "./blocks.js";
import { h, icon, reconcile } from "./dom.js";
import { showError } from "./inputs.js";
import { act, here, scene } from "./store.js";
import { plain } from "./text.js";

const dialogs = new Map();

const revealError = (body) => body.querySelector(".error:not([hidden])")?.scrollIntoView({ block: "nearest" });

function create(view, stacked) {
  const screen = screenOf(view);
  const parts = {
    title: h("h2", { id: `title-${view.id}` }),
    body: h("div.body.blocks"),
    trouble: h("p.trouble", { role: "alert", hidden: true }),
    close: h("button.button", { type: "button", onclick: () => cancel(false) }),
    submit: h("button.button.primary"),
  };
  screen.complain = (text) => Object.assign(parts.trouble, { textContent: text, hidden: false });
  const cancel = (all) => act({ do: "cancel", view: view.id, all }, screen.complain);
  const onsubmit = async (event) => {
    event.preventDefault();
    if (parts.submit.hidden) return;
    parts.trouble.hidden = parts.submit.disabled = true;
    await act({ do: "submit", view: view.id, values: screen.entered() }, screen.complain);
    parts.submit.disabled = false;
    revealError(parts.body);
  };
  const iconButton = (name, label, onclick) =>
    h("button.icon-button", { type: "button", "aria-label": label, onclick }, icon(name));
  const header = h(
    "header",
    {},
    stacked ? iconButton("back", "Previous", () => cancel(false)) : h("img", { src: "/static/logo.svg", alt: "" }),
    parts.title,
    iconButton("close", "Dismiss", () => cancel(true)),
  );
  const form = h(
    "form",
    { novalidate: true, onsubmit },
    header,
    parts.body,
    parts.trouble,
    h("footer", {}, parts.close, parts.submit),
  );
  const dialog = h("dialog.modal", { "aria-labelledby": parts.title.id, oncancel: () => cancel(false) }, form);
  return { ...parts, dialog: document.body.appendChild(dialog) };
}

function update({ title, body, close, submit }, view) {
  const label = (node, text) => node.textContent === text || (node.textContent = text);
  label(title, plain(view.title));
  label(close, view.close ? plain(view.close) : view.submit ? "Cancel" : "Close");
  label(submit, view.submit ? plain(view.submit) : "");
  submit.hidden = !view.submit;
  reconcile(body, viewRows(view));
  const flagged = [...body.querySelectorAll(".input")].filter((input) =>
    showError(input, view.errors[input.dataset.block]),
  );
  if (flagged.length) revealError(body);
}

export function drawModals() {
  const stack = scene.modals[here.user] ?? [];
  for (const [id, { dialog }] of dialogs) {
    if (stack.some((view) => view.id === id)) continue;
    dialog.close();
    dialog.remove();
    dialogs.delete(id);
  }
  stack.forEach((view, depth) => {
    const isNew = !dialogs.has(view.id);
    if (isNew) dialogs.set(view.id, create(view, depth > 0));
    const parts = dialogs.get(view.id);
    update(parts, view);
    parts.dialog.classList.toggle("covered", depth < stack.length - 1);
    if (!isNew) return;
    parts.dialog.showModal();
    const first = parts.body.querySelector("[autofocus]") ?? parts.body.querySelector("input, textarea, select");
    first?.focus({ preventScroll: true });
  });
}
