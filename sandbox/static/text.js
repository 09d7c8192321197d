// Slack's three kinds of text: plain, mrkdwn and rich.

import { dateNode } from "./dates.js";
import { h } from "./dom.js";
import { withEmoji } from "./emoji.js";
import { here, jumpTo, nameOf, scene } from "./store.js";

const decode = (text) => text.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&");

export const isSafeUrl = (url) => /^(https?:\/\/|mailto:)/i.test(url) && URL.canParse(url);

function link(url, label) {
  if (!isSafeUrl(url)) return label;
  const onclick = (event) => jumpTo(new URL(url)) && event.preventDefault();
  return h("a", { href: url, target: "_blank", rel: "noreferrer", onclick }, label);
}

const mention = (label, mine) => h(mine ? "span.mention.mine" : "span.mention", {}, label);
const user = (id) => mention(`@${nameOf(id)}`, id === here.user);
const group = (id) => mention(`@${scene.groups[id]?.handle ?? id}`, scene.groups[id]?.members.includes(here.user));
const channel = (id) => mention(`#${scene.channels[id]?.name ?? id}`);

function token(inside) {
  const [target, ...rest] = decode(inside).split("|");
  const label = rest.join("|");
  const [kind, id, format, url] = target.split("^");
  if (target.startsWith("@")) return user(target.slice(1));
  if (target.startsWith("#")) return channel(target.slice(1));
  if (kind === "!subteam") return group(id);
  if (kind === "!date") return /^\d{1,11}$/.test(id) && format ? link(url ?? "", dateNode(Number(id), format)) : label;
  if (/^!(here|channel|everyone)$/.test(target)) return mention(`@${target.slice(1)}`, true);
  return isSafeUrl(target) ? link(target, withEmoji(label) || target) : `<${decode(inside)}>`;
}

const STYLES = { "*": "b", _: "i", "~": "s" };
const INLINE = new RegExp(
  [
    "<(?<inside>[^<>\\n]+)>",
    "`(?<code>[^`\\n]+)`",
    "(?<url>https?://[^\\s<>]*[^\\s<>.,;:!?)*_~])",
    "(?<![\\p{L}\\p{N}])(?<mark>[*_~])(?!\\s)(?<styled>(?:<[^<>\\n]+>|[^<\\n])+?)\\k<mark>(?![\\p{L}\\p{N}])",
  ].join("|"),
  "gu",
);

function inline(text, verbatim) {
  const parts = [];
  let from = 0;
  for (const match of text.matchAll(INLINE)) {
    const { inside, code, url, mark, styled } = match.groups;
    parts.push(withEmoji(decode(text.slice(from, match.index))));
    if (inside) parts.push(token(inside));
    else if (code) parts.push(h("code", {}, decode(code)));
    else if (url) parts.push(verbatim ? decode(url) : link(decode(url), decode(url)));
    else parts.push(h(STYLES[mark], {}, inline(styled, verbatim)));
    from = match.index + match[0].length;
  }
  return [...parts, withEmoji(decode(text.slice(from)))];
}

/** `split` with one group puts what matched at the odd places. */
const alternate = (text, pattern, outside, inside) =>
  text.split(pattern).map((part, i) => (i % 2 ? inside : outside)(part));

export function mrkdwn(text, verbatim = false) {
  const words = (part) => inline(part, verbatim);
  const quote = (lines) => h("blockquote", {}, words(lines.replace(/^(>|&gt;) ?/gm, "").trimEnd()));
  const prose = (part) => alternate(part, /((?:^(?:>|&gt;).*\n?)+)/m, words, quote);
  return alternate(text, /```\n?([^]+?)```\n?/, prose, (code) => h("pre", {}, decode(code)));
}

export const plain = (object) => (object.emoji === false ? object.text : withEmoji(object.text));

export const textObject = (object) => (object.type === "mrkdwn" ? mrkdwn(object.text, object.verbatim) : plain(object));

const SPANS = {
  text: (span) => span.text,
  link: (span) => link(span.url, span.text ?? span.url),
  user: (span) => user(span.user_id),
  usergroup: (span) => group(span.usergroup_id),
  channel: (span) => channel(span.channel_id),
  broadcast: (span) => mention(`@${span.range}`, true),
  emoji: (span) => withEmoji(`:${span.name}:`),
  date: (span) => link(span.url ?? "", dateNode(span.timestamp, span.format)),
};
const SPAN_STYLES = Object.entries({ code: "code", bold: "b", italic: "i", strike: "s", underline: "u" });

function spans(part) {
  return part.elements.map((span) =>
    SPAN_STYLES.reduce((node, [style, tag]) => (span.style?.[style] ? h(tag, {}, node) : node), SPANS[span.type](span)),
  );
}

function list(part) {
  const items = part.elements.map((item) => h("li", {}, spans(item)));
  const node = part.style === "ordered" ? h("ol", { start: (part.offset ?? 0) + 1 }, items) : h("ul", {}, items);
  node.style.marginLeft = `${(part.indent ?? 0) * 1.5}em`;
  return node;
}

const PARTS = { rich_text_section: "div", rich_text_quote: "blockquote", rich_text_preformatted: "pre" };

export function richText(block) {
  return block.elements.map((part) =>
    part.type === "rich_text_list" ? list(part) : h(PARTS[part.type], {}, spans(part)),
  );
}
