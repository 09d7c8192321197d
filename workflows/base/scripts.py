"""The scripts in which no space tells where a word ends."""

import re

# For use between a pattern's square brackets: Thai, Lao, Tibetan, Myanmar, Khmer, Japanese and Chinese.
# Korean too, since its particles join the word before them.
UNSPACED = (
    r"\u0e00-\u0fff\u1000-\u109f\u1100-\u11ff\u1780-\u17ff\u3005-\u3007\u3040-\u312f\u31f0-\u31ff\u3400-\u9fff"
    r"\uac00-\ud7af\uf900-\ufaff\U00020000-\U000323af"
)
_ONE = re.compile(f"[{UNSPACED}]")


def is_unspaced(word: str) -> bool:
    return bool(_ONE.match(word))
