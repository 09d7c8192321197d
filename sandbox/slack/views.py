"""Modals and Home tabs: `views.*`, trigger ids, and the answer to a submission."""

import time
from dataclasses import dataclass
from typing import Any, Literal

from sayso.sandbox.slack import forms, limits
from sayso.sandbox.slack.chat import with_ids
from sayso.sandbox.slack.reading import Json
from sayso.sandbox.slack.records import Surface, View
from sayso.sandbox.slack.workspace import Refusal, Workspace

STACK_LIMIT = 3


@dataclass
class Trigger:
    user: str
    issued: float
    used: bool = False


class Views:
    def __init__(self, slack: Workspace) -> None:
        self._slack = slack
        self._triggers: dict[str, Trigger] = {}

    def issue_trigger(self, user: str) -> str:
        id = self._slack.next_id("trigger.")
        self._triggers[id] = Trigger(user, time.monotonic())
        return id

    def open(self, args: Json) -> Json:
        spec = self._checked("views.open", args.get("view"), "modal")
        view = self._create(self._exchange(args), spec)
        self._slack.modals[view.user] = [view]
        return {"view": view.wire()}

    def push(self, args: Json) -> Json:
        spec = self._checked("views.push", args.get("view"), "modal")
        user = self._exchange(args)
        if not self._slack.modals[user]:
            raise Refusal("not_found")
        return {"view": self._stack("views.push", user, spec).wire()}

    def update(self, args: Json) -> Json:
        view = self._slack.views.get(args.get("view_id", "")) or self._by_external_id(args.get("external_id"))
        if not view or view not in (*self._slack.modals[view.user], self._slack.homes.get(view.user)):
            raise Refusal("not_found")
        return self._replace("views.update", view, args)

    def publish(self, args: Json) -> Json:
        user = args.get("user_id", "")
        if user not in self._slack.people:
            raise Refusal("invalid_arguments")
        if user in self._slack.homes:
            return self._replace("views.publish", self._slack.homes[user], args)
        view = self._slack.homes[user] = self._create(user, self._checked("views.publish", args.get("view"), "home"))
        return {"view": view.wire()}

    def settle(self, view: View, answer: Json) -> None:
        """Do what the ack of a submission asks. A bad ack raises, and leaves the modal as it was."""
        via = "response_action"
        match answer:
            case {"response_action": "errors", "errors": dict(errors), **rest} if errors and not rest:
                inputs = {block["block_id"] for block in view.inputs}
                if stray := [key for key, why in errors.items() if key not in inputs or not isinstance(why, str)]:
                    raise self._slack.breach(via, "bad_ack", [f"errors must map inputs to text, unlike {stray}"])
                view.errors = errors
            case {"response_action": "update", "view": spec, **rest} if not rest:
                self._draw(view, self._checked(via, spec, "modal", view))
                # A form sent from a second device is still on screen there.
                if view not in self._slack.modals[view.user]:
                    self._slack.modals[view.user] = [view]
            case {"response_action": "push", "view": spec, **rest} if not rest:
                self._stack(via, view.user, self._checked(via, spec, "modal"))
            case {"response_action": "clear", **rest} if not rest:
                self._slack.modals[view.user].clear()
            case _ if not answer:
                self.close(view)
            case _:
                raise self._slack.breach(via, "bad_ack", [f"a submission cannot be answered with {answer!r:.200}"])

    def close(self, view: View) -> None:
        stack = self._slack.modals[view.user]
        if view in stack:
            del stack[stack.index(view) :]

    def _exchange(self, args: Json) -> str:
        trigger = self._triggers.get(args.get("trigger_id", ""))
        if not trigger:
            raise Refusal("invalid_trigger_id")
        if trigger.used:
            raise Refusal("exchanged_trigger_id")
        if time.monotonic() - trigger.issued >= self._slack.trigger_lifetime:
            raise Refusal("expired_trigger_id")
        trigger.used = True
        return trigger.user

    def _checked(self, via: str, spec: Any, kind: Literal["modal", "home"], replacing: View | None = None) -> Json:
        slack = self._slack
        slack.surfaces.append(Surface(kind, via, spec))
        if problems := limits.view_problems(spec, kind):
            raise slack.breach(via, "invalid_arguments", problems, {"response_metadata": {"messages": problems}})
        if (size := len(limits.serialised(spec).encode(errors="replace"))) > limits.VIEW_BYTES:
            raise slack.breach(via, "view_too_large", [f"{size} bytes"])
        if self._by_external_id(spec.get("external_id")) not in (None, replacing):
            raise slack.breach(via, "duplicate_external_id", [spec["external_id"]])
        return dict(spec)

    def _by_external_id(self, id: str | None) -> View | None:
        return next((v for v in self._slack.views.values() if v.spec.get("external_id") == id), None) if id else None

    def _replace(self, via: str, view: View, args: Json) -> Json:
        spec = self._checked(via, args.get("view"), view.spec["type"], view)
        if args.get("hash", view.hash) != view.hash:
            raise Refusal("hash_conflict")
        self._draw(view, spec)
        return {"view": view.wire()}

    def _stack(self, via: str, user: str, spec: Json) -> View:
        if len(self._slack.modals[user]) >= STACK_LIMIT:
            raise self._slack.breach(via, "push_limit_reached", [f"only {STACK_LIMIT} modals can be stacked"])
        view = self._create(user, spec)
        self._slack.modals[user].append(view)
        view.root = self._slack.modals[user][0].id
        return view

    def _create(self, user: str, spec: Json) -> View:
        view = View(self._slack.next_id("V"), user)
        self._slack.views[view.id] = view
        self._draw(view, spec)
        return view

    def _draw(self, view: View, spec: Json) -> None:
        """An input that keeps its ids keeps what it holds, whatever its new initial value."""
        drop_prefills = bool(view.spec) and self._slack.faults.drop_updated_prefills
        view.spec, view.errors = spec, {}
        view.redraw(with_ids(self._slack, spec["blocks"]))
        view.state = {
            block["block_id"]: {block["element"]["action_id"]: view.held(block) or forms.prefilled(block["element"])}
            for block in view.inputs
            if view.held(block) or not drop_prefills
        }
