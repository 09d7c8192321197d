"""What an operator has written about tool calls, and what that makes of one call."""

import re
from collections.abc import Collection, Mapping
from fnmatch import fnmatchcase
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from sayso.workflows.base.credentials import mask
from sayso.workflows.tools.conditions import Undecidable, check_condition, holds

Action = Literal["allow", "deny", "ask"]


def _as_list(value: object) -> object:
    return [value] if isinstance(value, str) else value


def _check_pattern(pattern: str) -> str:
    """A pattern in another syntax would fit nothing, and so let through what it was meant to stop."""
    if re.search(r"[|,(^$]|(?:^|_)\.\*", pattern):
        raise ValueError('a pattern covers one name, with * for any characters. Write several like ["Edit", "get_*"]')
    return pattern


_Name = Annotated[str, Field(min_length=1)]
_Names = Annotated[list[_Name], BeforeValidator(_as_list)]
_Patterns = Annotated[list[Annotated[_Name, AfterValidator(_check_pattern)]], BeforeValidator(_as_list)]


class Rule(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, str_strip_whitespace=True)

    # One that is left out does not narrow the rule.
    tool: _Patterns | None = Field(default=None, min_length=1)
    token: _Patterns | None = Field(default=None, min_length=1)
    server: _Patterns | None = Field(default=None, min_length=1)
    when: Annotated[str, Field(min_length=1), AfterValidator(check_condition)] | None = None
    action: Action = "ask"
    policy: str | None = Field(default=None, min_length=1)
    editable: _Names | None = None
    # Whether the tools change nothing, so that the drafter and our agents may call them any number of times.
    read_only: bool = False

    @model_validator(mode="after")
    def _make_sense(self) -> Self:
        for key in ("policy", "editable"):
            if self.action != "ask" and getattr(self, key) is not None:
                raise ValueError(f'"{self.action}" asks nobody, so {key} has no effect. Remove {key}, or the action')
        if self.read_only and self.action != "allow":
            raise ValueError('read_only goes only with action = "allow". Add that, or remove read_only')
        if any(mask(name) != name for name in self.token or ()):
            raise ValueError("token takes a token's name, and not its secret. `sayso token list` shows the names")
        if not (self.tool or self.token or self.server or self.when or self.action == "deny" or self.policy):
            raise ValueError('say which calls it is for, with tool = "NAME", or tool = "*" for every call')
        return self

    def covers(self, token: str, server: str | None, tool: str) -> bool:
        """Whether its patterns fit, whatever its `when` says."""
        return _fits(self.tool, tool) and _fits(self.token, token) and _fits(self.server, server)

    def counts_for(self, server: str) -> bool:
        """Whether it has a say in the calls that Sayso itself makes to this server.

        A stranger's text steers those, so an `allow` that was written with other callers in mind has none.
        """
        return self.action != "allow" or server in (self.server or ())


# By name, in the order in which they are tried.
Rules = Mapping[str, Rule]


class Ruling(NamedTuple):
    action: Action = "ask"
    # The name of the rule that decided. None if no rule fits.
    rule: str | None = None
    policy: str | None = None
    # None leaves it to the caller.
    editable: list[str] | None = None
    # For a denial, in a sentence that quotes no argument's value.
    why: str | None = None
    # The rule that would have allowed the call, had it not been used already.
    spent: str | None = None


def match(
    rules: Rules, token: str, server: str | None, tool: str, args: Mapping[str, Any], *, must_ask: bool = False
) -> Ruling:
    """The first rule that fits decides. With `must_ask`, as when the caller named a policy, none allows."""
    for name, rule in rules.items():
        if not rule.covers(token, server, tool):
            continue
        try:
            if rule.when and not holds(rule.when, args, token=token, server=server or "", tool=tool):
                continue
        except Undecidable as error:
            return Ruling("deny", name, why=f"The rule “{name}” could not be checked, so the call is denied. {error}")
        if rule.action == "deny":
            return Ruling("deny", name, why=f"The rule “{name}” denies this call.")
        return Ruling("ask" if must_ask else rule.action, name, rule.policy, rule.editable)
    return Ruling()


def match_own(rules: Rules, server: str, tool: str, args: Mapping[str, Any], spent: Collection[str] = ()) -> Ruling:
    """For a call that Sayso itself makes, which has no token. `spent` has the rules that have allowed one before."""
    counting = {name: rule for name, rule in rules.items() if rule.counts_for(server)}
    ruling = match(counting, "", server, tool, args)
    if ruling.action == "allow" and ruling.rule and ruling.rule in spent and not rules[ruling.rule].read_only:
        stricter = {name: rule for name, rule in counting.items() if rule.action != "allow"}
        return match(stricter, "", server, tool, args)._replace(spent=ruling.rule)
    return ruling


def unreachable(rules: Rules, servers: Collection[str] = ()) -> dict[str, str]:
    """The rules that plainly never decide, each with the earlier rule that takes all its calls.

    `servers` are those under `[mcp]`, whose calls may get past an `allow`.
    """
    listed, found = list(rules.items()), {}
    for place, (name, rule) in enumerate(listed):
        hiding = (other for other, above in listed[:place] if _takes_all(above, rule, servers))
        if earlier := next(hiding, None):
            found[name] = earlier
    return found


def _takes_all(above: Rule, below: Rule, servers: Collection[str]) -> bool:
    own = (each for each in servers if _fits(below.server, each) and _fits(below.token, "") and below.counts_for(each))
    gets_spent = above.action == "allow" and not above.read_only and below.action != "allow"
    if any(gets_spent or not above.counts_for(server) for server in own):
        return False
    pairs = ((above.tool, below.tool or ["*"]), (above.token, below.token or ["*"]), (above.server, below.server))
    return above.when in (None, below.when) and all(_includes(*pair) for pair in pairs)


def _includes(wide: list[str] | None, narrow: list[str] | None) -> bool:
    if wide is None or narrow is None:
        return wide is None
    # Only a star can stand for what another pattern's wildcards match.
    starred = [pattern for pattern in wide if not {"?", "["} & set(pattern)]
    return all(pattern in wide or ("[" not in pattern and _fits(starred, pattern)) for pattern in narrow)


def _fits(patterns: list[str] | None, name: str | None) -> bool:
    return patterns is None or (name is not None and any(fnmatchcase(name, pattern) for pattern in patterns))
