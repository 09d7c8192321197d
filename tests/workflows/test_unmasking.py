"""Which credential a mask stands for, once a person has changed what is around it."""

import pytest

from sayso.storage.requests import RequestKind, RequestRow
from sayso.workflows.base.credentials import MASK, mask
from sayso.workflows.tools.edits import TYPE_AGAIN, edited_args

SECRETS = {"1": "q7Xk2MvT9bRw4ZcH1nYd8LsF3gJp6AeU", "2": "Zz3Yy4Xx5Ww6Vv7Uu8Tt9Ss0RrQqPpOo", "#": MASK}


def filled(value):
    """`<1>` and `<2>` are credentials, and `<#>` is a mask."""
    if isinstance(value, dict):
        return {key: filled(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(filled, value))
    for key, secret in SECRETS.items():
        value = value.replace(f"<{key}>", secret)
    return value


def edit(before, given):
    real = {"x": filled(before), "note": ""}
    details = {"editable": list(real), "unmasked": real}
    request = RequestRow(id="r", created_at=0, kind=RequestKind.TOOL, payload={"args": mask(real)}, details=details)
    return edited_args(request, filled(given))


@pytest.mark.parametrize(
    ("before", "given", "after"),
    [
        ("a ghp_<1> b", "c ghp_<#> d ghp_<#>", "c ghp_<1> d ghp_<1>"),
        ("a ghp_<1> b", "a b", "a b"),
        ("pg://app:<1>&<2>@db", "pg://app:<#>&<#>@other", "pg://app:<1>&<2>@other"),
        ("ghp_<1> sk-<2>", "x sk-<#> y ghp_<#> z", "x sk-<2> y ghp_<1> z"),
        ("ghp_<1> sk-<2>", "sk-<#>", "sk-<2>"),
        ("ghp_<1> a ghp_<2> b", "ghp_<#> a ghp_<#> c", "ghp_<1> a ghp_<2> c"),
        ("a ghp_<1>\nb ghp_<2>", "b ghp_<#>\na ghp_<#>", "b ghp_<2>\na ghp_<1>"),
        ("/<#>/ ghp_<1> a", "/<#>/ ghp_<#> b", "/<#>/ ghp_<1> b"),
        (["-H", "Bearer <1>", "a"], ["-s", "-H", "Bearer <#>", "b"], ["-s", "-H", "Bearer <1>", "b"]),
        ([{"u": "a", "password": "<1>"}], [{"u": "b", "password": "<#>"}], [{"u": "b", "password": "<1>"}]),
    ],
)
def test_a_mask_keeps_its_credential(before, given, after):
    assert edit(before, {"x": given})["x"] == filled(after)


@pytest.mark.parametrize(
    ("before", "given"),
    [
        ("login ghp_<1>", {"x": "echo <#>"}),
        ("pg://app:<1>*<2>@db", {"x": "pg://app:<#>*<#>@other"}),
        ("login ghp_<1>", {"note": "ghp_<#>"}),
        ("ghp_<1> a; ghp_<2> b", {"x": "ghp_<#> b; ghp_<#> a"}),
        ("ghp_<1> a; ghp_<2> b", {"x": "ghp_<#> c"}),
        (["ghp_<1>", "ghp_<2>"], {"x": ["ghp_<#>"]}),
        ({"password": "<1>"}, {"x": {"user": "<#>"}}),
        ({"password": "<1>"}, {"x": {"password": "<#>x"}}),
    ],
)
def test_a_credential_is_never_guessed_or_revealed(before, given):
    assert [problem.message for problem in edit(before, given)] == [TYPE_AGAIN]
