"""The words that recognition goes by, in the languages that games are most translated into.

They only tip the balance: a table that names its die is read in any language.
"""

import re
from collections.abc import Callable

Search = Callable[[str], re.Match[str] | None]


def _any_of(words: str, anywhere: str = "") -> Search:
    """Whole words; `*` is any ending and `_` a space. `anywhere` is for scripts without spaces."""
    whole = "|".join(words.split()).replace("*", r"\w*").replace("_", " ")
    pattern = "|".join([rf"\b(?:{whole})\b", *anywhere.split()])
    return re.compile(pattern, re.IGNORECASE).search


_ROLL = """roll* dice random* throw wurf* w[üu]rfel* wirf zufall* dés? jets? lance[rz]? al[ée]at*
    tirage dados? tira tirada* tirar lanza* rola* role tiro tiri dadi lancia* casual* rzu[tć]*
    kość kości kostk* losow* hod hoď* náhodn* брос* кубик* кость случайн* кид[ок]* кинь*
    worp gooi dobbel* slag slå tärning* terning* heitto heitä noppa dobás dobj kocka zar
    kast bacanje baci aruncare dau daus lempar* dadu ĵet* ζάρι* ζαριά ρίψη зар хвърл* xúc_xắc
    نرد رمية تاس גלגול קוביי?ה"""
_ROLL_UNSPACED = "出目 ダイス ロール 骰 掷 擲 주사위 굴림 ทอย ลูกเต๋า"
says_roll = _any_of(_ROLL, _ROLL_UNSPACED)
# Each language may put its own letter for "die" before the sides.
_BARE_DIE = r"^[0-9]*\s?[dwkк][\s-]?[0-9]*$ ^1?[^\W\dx](?:[468]|10|12|20|66|100)$"
heads_roll = _any_of(f"{_ROLL} die", f"{_ROLL_UNSPACED} 🎲 {_BARE_DIE}")

heads_number = _any_of(
    """no nr n num* nº result* outcome résultat* ergebnis* risultat* wynik* výsledek результат*
    номер total* sum range chance resultaat tulos eredmény rezult* sonuç""",
    "^[#№] 結果 结果 결과",
)
"""Headings such as "No." and "Result", which do not show whether a column is rolled."""

says_counted = _any_of(
    """levels? lvl lv tiers? ranks? xp experience hd hp hit_dice hit_points damage dmg days? weeks?
    months? years? hours? dates? calendar rounds? turns? steps? phases? stages? procedure sequence
    costs? prices? scores? ages? pages? chapters? rooms? slots? difficulty distance modifiers?
    stufen? grad schaden tage? monate? runden? schritte? preise? kosten kalender tp
    niveaux? dégâts? jours? mois étapes? prix coût calendrier pv
    nivel* nível níveis daños? danos? días? dias? mes mês meses pasos? passos? precios? preços?
    livell[oi] dann[oi] giorn[oi] mes[ei] prezz[oi] pf poziom* obraże* dzień miesiąc* krok* cena
    úrove* zranění уров* рів[ен]* урон* день дни месяц* шаг* цена оз nivå skada
    taso vahinko szint sebzés razina seviye hasar επίπεδο ниво щети шкод* skade schade""",
    "レベル ダメージ 等级 等級 伤害 레벨",
)
"""Things that are numbered but not rolled, such as levels and days."""

says_modified = _any_of(
    """modif* mod bonus* bônus penalt* malus adjust* add adds adding plus minus subtract* addier*
    ajout* añad* suma* som[ae]* aggiung* doda* modyfik* přič* модиф* прибав* добав* бонус*""",
    r"(?<![\w)])[-+−]\s?[0-9] 修正",
)

says_keep = re.compile(r"(?i)\b(?:(?P<low>low(?:er|est)|worst)|high(?:er|est)|best)\b").search

says_each = _any_of(
    """(?:each|every|per|both)_(?:column|table|categor)* separately individually combine
    (?:jede|pro)*_spalte chaque_colonne cada_colu* ogni_colonna każd*_kolumn* každ*_sloup*
    кажд*_(?:столб|колон)*"""
)

names_a_choice = _any_of(
    """spring summer autumn fall winter day night frühling sommer herbst nacht printemps été automne
    hiver jour nuit primavera verano verão estate otoño outono autunno invierno inverno noche noite
    wiosna lato jesień zima jaro léto podzim весна лето осень зима день ночь forests? hills?
    mountains? deserts? swamps? plains? rivers?
    coast* woods? jungles? towns? city wet dry male female"""
)

says_less = _any_of(
    """less lower fewer below under up_to weniger niedriger bis moins jusqu* menos menor* hasta até
    meno fino mniej méně менее меньше ниже до менше minder mindre""",
    r"以下 更低 更少 이하 \s-$",
)
says_more = _any_of(
    """more higher greater above over up mehr höher ab plus más mas mais mayor* maior* più oltre
    więcej více более больше выше більше meer mer""",
    r"以上 更高 更多 이상 \s\+$",
)

says_otherwise = _any_of(
    """others? otherwise else rest sonst* andere autres? sinon otr[oa]s? resto outr[oa]s? altr[oi]
    altrimenti inn[ey] pozostał* jinak ostatní иначе остальн* прочее другое інше overige muu""",
    "その他 其他 それ以外",
)
