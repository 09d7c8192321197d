// Controls that hold a value. Each starts from its state in Slack's form and reports changes to `set`.

import { localIso } from "./dates.js";
import { h } from "./dom.js";
import { scene } from "./store.js";
import { plain, richText, textObject } from "./text.js";

function startOf(element, state) {
  const isValue = state ? (key) => key !== "type" : (key) => key.startsWith("initial_");
  return Object.entries(state ?? element).find(([key]) => isValue(key))?.[1] ?? null;
}

/** A menu's entries, each with the `sent` value that stands for it. */
function choicesOf(element) {
  const listed = element.options ?? element.option_groups?.flatMap((group) => group.options);
  if (listed) return listed.map((option) => ({ ...option, sent: option }));
  const [directory, sign] = element.type.includes("users") ? [scene.people, "@"] : [scene.channels, "#"];
  return Object.entries(directory).map(([id, { name }]) => ({ value: id, text: { text: sign + name }, sent: id }));
}

const isAmong = (start, choice) => [start].flat().some((held) => (held?.value ?? held) === choice.value);

function menu(element, start, set, attributes) {
  const choices = choicesOf(element);
  const onchange = ({ target }) => set(choices[target.selectedIndex - 1]?.sent ?? null);
  const prompt = element.type === "overflow" ? "More…" : element.placeholder ? plain(element.placeholder) : "Choose…";
  const entries = choices.map((choice) => h("option", { selected: isAmong(start, choice) }, plain(choice.text)));
  return h(
    "select",
    { "aria-label": attributes.id ? null : prompt, ...attributes, onchange },
    h("option", {}, prompt),
    entries,
  );
}

function ticks(element, start, set, attributes) {
  const choices = choicesOf(element);
  const single = element.type === "radio_buttons";
  const name = crypto.randomUUID();
  const boxes = choices.map((choice) =>
    h("input", { type: single ? "radio" : "checkbox", name, checked: isAmong(start, choice) }),
  );
  const onchange = () => {
    const chosen = choices.filter((_, i) => boxes[i].checked).map((choice) => choice.sent);
    set(single ? chosen[0] : chosen);
  };
  const rows = choices.map(({ text, description }, i) =>
    h("label", {}, boxes[i], h("span", {}, textObject(text), description && h("small", {}, textObject(description)))),
  );
  return h("div.ticks", { ...attributes, role: single ? "radiogroup" : "group", onchange }, rows);
}

const TYPES = {
  email_text_input: "email",
  url_text_input: "url",
  datepicker: "date",
  timepicker: "time",
  datetimepicker: "datetime-local",
};

function typed(element, start, set, attributes) {
  const moment = element.type === "datetimepicker";
  const rich = element.type === "rich_text_input";
  const common = {
    ...attributes,
    placeholder: element.placeholder && plain(element.placeholder),
    inputmode: element.type === "number_input" && "decimal",
    oninput: ({ target }) => set(moment && target.value ? new Date(target.value).getTime() / 1000 : target.value),
  };
  const node =
    rich || element.multiline ? h("textarea", common) : h("input", { ...common, type: TYPES[element.type] ?? "text" });
  if (start === null) return node;
  if (rich)
    node.value = richText(start)
      .map((part) => part.textContent)
      .join("\n");
  else node.value = moment ? localIso(start) : start;
  return node;
}

export function control(element, state, set, attributes = {}) {
  const { type } = element;
  const many = type.startsWith("multi_") || type === "checkboxes" || type === "radio_buttons";
  const draw = many ? ticks : type.endsWith("_select") || type === "overflow" ? menu : typed;
  return draw(element, startOf(element, state), set, attributes);
}

function feedbackChips(field) {
  const chip = (text) => {
    const onclick = () => {
      field.value = field.value.trim() ? `${field.value.trim().replace(/\.$/, "")}. ${text}` : text;
      field.dispatchEvent(new Event("input", { bubbles: true }));
      field.focus();
    };
    return h("button.chip", { type: "button", onclick }, text);
  };
  const note = h("small", {}, "The scripted model can follow these:");
  return h("div.chips", { role: "group", "aria-label": "Suggested feedback" }, note, scene.feedbackChips.map(chip));
}

export function inputBlock(block, state, set) {
  const id = crypto.randomUUID();
  const label = plain(block.label);
  const field = control(block.element, state, set, {
    id,
    "aria-labelledby": `${id}-label`,
    "aria-describedby": `${id}-error`,
    autofocus: block.element.focus_on_load,
  });
  const asksFeedback = label === "Feedback" && block.element.type === "plain_text_input" && scene.feedbackChips.length;
  return h(
    "div.input",
    { "data-block": block.block_id },
    h(
      "div.label",
      {},
      h("label", { id: `${id}-label`, for: id }, label),
      block.optional && h("small", {}, " (optional)"),
    ),
    field,
    h("p.error", { id: `${id}-error`, role: "alert", hidden: true }),
    block.hint && h("p.hint", {}, plain(block.hint)),
    asksFeedback && feedbackChips(field),
  );
}

/** Returns whether this error is new. */
export function showError(inputNode, text) {
  const error = inputNode.querySelector(".error");
  if (error.textContent === (text ?? "")) return false;
  error.textContent = text ?? "";
  error.hidden = !text;
  inputNode.querySelector("[aria-describedby]").setAttribute("aria-invalid", String(Boolean(text)));
  return Boolean(text);
}
