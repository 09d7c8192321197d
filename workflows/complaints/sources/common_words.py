"""Words that say nothing of what a complaint is about. A model wrote these lists.

Among many sources, any common word counts for little anyway. The lists are for a team that has only a few. They apply
to every text, so they leave out words such as "bin" and "van", which are subjects in English.
"""

from sayso.workflows.complaints.search_words import words_in

_LISTS = {
    "English": """a about after again all also am an and any are as at be because been before being but by can could
        d dear did didn do does doesn don for from had has have having he hello her here hi him his how i if in into
        is isn it its just kind ll m may me more much my no not now of off on one only or other our out over please re
        regards s she should since sincerely so some still such t than thank thanks that the their them then there
        these they this those to too up us ve very was wasn we were what when where which while who why will with
        within won would you your""",
    "German": """aber als auch auf aus bei bis bitte damen danke das dass dem der des die ein eine einem einen
        einer es freundlichen für geehrte grüßen habe haben hallo herren ich ihr ihre im ist kann mein meine meinem
        meinen meiner mich mir mit nach nicht noch nur oder sehr sich sie sind und uns vom von wie wir wird wurde zu
        zum zur""",
    "French": """ai au aux avec bonjour ce cette cordialement dans de des du elle en est et été il j je l la le les ma
        mais merci mes mon n ne nous ou par pas qu que qui sa se sont suis sur un une vos votre vous""",
    "Spanish": "al como con del el ella esta este gracias ha hola las lo los mi muy para pero por saludos su una y yo",
    "Italian": "che ci da della di e gli grazie ho io mia mio nel non per questo sono",
    "Portuguese": "ao com dos ela ele em eu foi meu minha na não o obrigado os um uma você",
    "Dutch": "aan dat deze een heb heeft het ik maar met mijn naar niet ook op te u uw voor wij zijn",
    "Russian": "вы да для до же за из как мне мой моя мы на не но он она от по то что это",
    "Chinese": "我们 你们 我的 你好 您好 谢谢 这个 那个 一个 没有 可以 什么 怎么 已经 但是 因为 所以 请问",
    "Japanese": "です ます ました でした ません ください お願いします ありがとうございます して から",
    "Korean": "습니다 합니다 입니다 안녕하세요 감사합니다 주세요 어요 에서",
}
COMMON = frozenset(words_in(" ".join(_LISTS.values())))
