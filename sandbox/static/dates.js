// Slack's date formats, measured against the sandbox's clock.

import { h } from "./dom.js";
import { now } from "./store.js";

const dateOf = (seconds) => new Date(seconds * 1000);
const spell = (seconds, options) => dateOf(seconds).toLocaleString("en-US", options);
const relative = new Intl.RelativeTimeFormat("en", { numeric: "auto" });

/** YYYY-MM-DDTHH:mm in the reader's time zone. */
export const localIso = (seconds) =>
  dateOf(seconds - dateOf(seconds).getTimezoneOffset() * 60)
    .toISOString()
    .slice(0, 16);

function nearDay(seconds) {
  const midnight = (moment) => dateOf(moment).setHours(0, 0, 0, 0);
  const days = Math.round((midnight(seconds) - midnight(now())) / 86_400_000);
  return Math.abs(days) <= 1 ? relative.format(days, "day") : null;
}

function ago(seconds) {
  const gap = seconds - now();
  const [unit, size] =
    Object.entries({ day: 86_400, hour: 3600, minute: 60 }).find(([, size]) => Math.abs(gap) >= size) ?? [];
  return unit ? relative.format(Math.round(gap / size), unit) : "just now";
}

const TOKENS = {
  date_num: (seconds) => localIso(seconds).slice(0, 10),
  date: (seconds) => spell(seconds, { dateStyle: "long" }),
  date_short: (seconds) => spell(seconds, { dateStyle: "medium" }),
  date_long: (seconds) => spell(seconds, { dateStyle: "full" }),
  time: (seconds) => spell(seconds, { timeStyle: "short" }),
  time_secs: (seconds) => spell(seconds, { timeStyle: "medium" }),
  ago,
};

export function formatDate(seconds, format) {
  return format.replace(/\{(\w+?)(_pretty)?\}/g, (whole, token, pretty) => {
    if (!Object.hasOwn(TOKENS, token)) return whole;
    return (pretty && nearDay(seconds)) || TOKENS[token](seconds);
  });
}

export function dateNode(seconds, format) {
  return h("time", { "data-seconds": seconds, "data-format": format }, formatDate(seconds, format));
}

/** "Today" and "5 minutes ago" go stale as time passes or is skipped. */
export function refreshDates() {
  for (const node of document.querySelectorAll("time[data-format*=pretty], time[data-format*=ago]")) {
    const text = formatDate(Number(node.dataset.seconds), node.dataset.format);
    if (node.textContent !== text) node.textContent = text;
  }
}

export const clockText = () => spell(now(), { weekday: "short", hour: "numeric", minute: "2-digit" });
