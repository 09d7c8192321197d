// Starts the page, and redraws it after each change.

import { viewRows } from "./blocks.js";
import { clockText, refreshDates } from "./dates.js";
import { byId, h, icon, reconcile, toast } from "./dom.js";
import { channelsOf, drawFrame, drawModelLabel, markRead } from "./frame.js";
import { channelRows, emptyRow, mailRows, threadRows } from "./messages.js";
import { drawModals } from "./modal.js";
import { act, channelOf, connect, go, here, jumpTo, messages, nameOf, scene } from "./store.js";

const SKIP_SECONDS = 2 * 3600;
const [scroller, content, draft] = ["scroller", "content", "draft"].map(byId);

function describePlace() {
  const me = nameOf(here.user);
  if (here.place === "mail") {
    const empty = emptyRow("mail", "No mail yet", "Approve a reply, and it arrives here.");
    return {
      title: "Sent mail",
      purpose: "What the sandbox's mail server received",
      rows: mailRows(),
      empty,
      kind: "mailbox",
    };
  }
  if (here.place === "home") {
    const home = scene.homes[here.user];
    const empty = emptyRow("home", "Nothing here", `Sayso has published no Home tab for ${me}.`);
    return {
      title: "App Home",
      purpose: `Sayso's page for ${me}`,
      rows: home ? viewRows(home) : [],
      empty,
      kind: "home blocks",
    };
  }
  const chat = { rows: channelRows(channelOf(here.place)), kind: "chat" };
  if (here.place === "dm") {
    const empty = emptyRow("chat", "No messages yet", `Sayso has not written to ${me}.`);
    return { ...chat, title: "Direct messages", purpose: `Between Sayso and ${me}`, empty };
  }
  const empty = emptyRow("channel", "No messages yet", "Write one below, or run a command.");
  return {
    ...chat,
    title: `#${scene.channels[here.place].name}`,
    purpose: `You are ${me}, ${roleOf(here.user)}`,
    empty,
  };
}

const roleOf = (user) => `the ${scene.people[user].title.toLowerCase()}`;

const atEnd = () => scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 60;

function scrollToEnd() {
  scroller.scrollTop = scroller.scrollHeight;
  byId("newer").hidden = true;
}

let shown = {};

function drawPlace() {
  const { title, purpose, rows, empty, kind } = describePlace();
  const chat = kind === "chat";
  const moved = shown.place !== here.place;
  if (here.place === "home" && (moved || shown.user !== here.user)) act({ do: "home" }, () => {});
  const wasAtEnd = atEnd();
  const lastBefore = content.lastChild?.dataset.ts ?? "";
  shown = { ...here };

  byId("title").textContent = title;
  byId("purpose").textContent = purpose;
  byId("composer").hidden = !chat;
  draft.placeholder = `Type a /command, or a message as ${nameOf(here.user)}`;
  content.className = kind;
  reconcile(content, rows.length ? rows : [empty]);
  drawThread();

  const arrived = content.lastChild.dataset.ts > lastBefore;
  // A whisper answers what this person has just done, so it must not land out of sight.
  if (chat && (moved || wasAtEnd || (arrived && content.lastChild.matches(".whisper")))) scrollToEnd();
  else if (moved) scroller.scrollTop = 0;
  else if (arrived) byId("newer").hidden = false;
}

function drawThread() {
  const parent = messages.get(here.thread);
  const replies = byId("replies");
  const before = replies.lastChild;
  byId("thread").hidden = !parent;
  reconcile(replies, parent ? threadRows(parent) : []);
  if (replies.lastChild !== before) replies.lastChild?.scrollIntoView({ block: "nearest" });
}

function drawSpotlight() {
  const target = (here.thread ? byId("replies") : content).querySelector(`[data-ts="${here.spotlight}"]`);
  here.spotlight = null;
  if (!target) return;
  target.scrollIntoView({ block: "start" });
  target.classList.add("spotlight");
  target.onanimationend = () => target.classList.remove("spotlight");
}

function tick() {
  byId("clock").textContent = clockText();
  refreshDates();
}

function redraw(update) {
  if (!here.user) return start();
  if (here.place in scene.channels && !channelsOf(here.user).includes(here.place)) here.place = "dm";
  sessionStorage.setItem("user", here.user);
  markRead();
  drawFrame();
  drawPlace();
  drawSpotlight();
  drawModals();
  tick();
  const mail = update?.mails.at(-1);
  if (mail && here.place !== "mail") {
    const onclick = ({ target }) => {
      target.parentNode.remove();
      go({ place: "mail" });
    };
    toast(icon("mail"), h("span", {}, `Mail arrived for ${mail.to}`), h("button", { onclick }, "Read it"));
  }
}

function start() {
  const remembered = sessionStorage.getItem("user");
  here.user = remembered in scene.people ? remembered : scene.firstPerson;
  const suggest = (text) => {
    const onclick = () => {
      draft.value = text;
      draft.focus();
    };
    return h("button.chip", { type: "button", title: text, onclick }, h("span", {}, text));
  };
  byId("suggestions").append(...scene.suggestions.map(suggest));
  drawModelLabel();
  setInterval(tick, 5000);
  if (!jumpTo(location)) go({ place: channelsOf(here.user)[0] });
}

async function send(event) {
  event.preventDefault();
  const text = draft.value.trim();
  if (!text) return;
  draft.value = "";
  scrollToEnd();
  const worked = await act({ do: "send", channel: channelOf(here.place), text });
  if (!worked && !draft.value) draft.value = text;
}

async function skip() {
  byId("skip").disabled = true;
  await act({ do: "skip", seconds: SKIP_SECONDS });
  byId("skip").disabled = false;
}

for (const [id, name] of Object.entries({
  menu: "menu",
  newer: "down",
  send: "send",
  skip: "skip",
  "close-thread": "close",
})) {
  byId(id).prepend(icon(name));
}
byId("menu").onclick = byId("scrim").onclick = () => document.body.classList.toggle("menu-open");
byId("close-thread").onclick = () => go({ thread: null });
byId("skip").onclick = skip;
byId("newer").onclick = scrollToEnd;
scroller.onscroll = () => (byId("newer").hidden ||= atEnd());
byId("composer").onsubmit = send;
draft.onkeydown = (event) => {
  if (event.key === "Enter" && !event.shiftKey && !event.isComposing) send(event);
};
connect(redraw);
