"""The words that recognition goes by, in the languages that games are most translated into.

They only tip the balance: a table that names its die is read in any language.
"""

import re
from collections.abc import Callable
from functools import cache

Search = Callable[[str], re.Match[str] | None]


def _whole(words: str) -> str:
    pattern = "|".join(words.split()).replace("*", r"\w*").replace("_", " ")
    return rf"\b(?:{pattern})\b"


def _any_of(words: str, anywhere: str = "") -> Search:
    """Whole words; `*` is any ending and `_` a space. `anywhere` is for scripts without spaces."""
    pattern = "|".join([_whole(words), *anywhere.split()])
    # Compiling every list would slow down each command, and most pages need only a few.
    compiled = cache(lambda: re.compile(pattern, re.IGNORECASE))
    return lambda text: compiled().search(text)


_ROLL = """roll* dice random* throw wurf* w[üu]rfel* würfle wirf
    zufall* dés? jets? lance[rz]? al[ée]at*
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
says_cards = _any_of("cards? decks? suits? tarot arcana")
says_draw = re.compile(
    r"(?i)\b(?:draw|deal|flip|pull|reveal|turn over)\w*\b.{0,40}\b(?:cards?|deck)\b|^draw\b"
).search
heads_count = re.compile(r"(?i)(?:#|no\.?|number|how many)(?: of)? (.+)").fullmatch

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

says_sum = _any_of(
    "add adds adding added sum* total* together plus addier* addition* ajout* som[ae]*"
)

says_lowest = _any_of(
    """lower lowest worst worse smaller smallest lesser disadvantage niedrig[es]* kleiner* kleinst*
    plus_(?:bas|petit|faible)* pire menor más_baj* mais_baix* peor pior minore più_bass* peggior*
    (?:naj)?niższ* (?:наи)?меньш* худш* laagste"""
)
says_highest = _any_of(
    """higher highest best better larger largest greater bigger with_advantage höher* höchst*
    größer* größt* plus_(?:haut|grand|élev|fort)* meilleur* mayor más_alt* mais_alt* mejor melhor
    maior maggiore più_alt* miglior* (?:naj)?wyższ* наибольш* больший лучш* hoogste"""
)
says_take = _any_of(
    """tak* keep* kept us(?:e|es|ing) counts? (?:dis)?advantage
    (?:choos|pick|read|select)*_(?:the_)?(?:low|high)*"""
)
says_drop = _any_of(
    """drop* discard* ignor* remov* streich* verw[ie]rf* écart* retir* enl[eè]v* descart* scart*
    odrzu* отброс* убер* negeer"""
)
ADVANTAGE = re.compile(r"\b(?:with|at) (?:dis)?advantage\b", re.IGNORECASE)
changes_odds = re.compile(
    r"(?i)\bre-?roll\w* (?:(?:any|all|on|an?|results?|of) ){0,4}(?:[0-9]+(?:'?s)?|ones|sixes)\b"
    rf"|\bexploding\b|\b(?:[0-9]+'?s|sixes|dice) explodes?\b|{ADVANTAGE.pattern}"
    r"|\broll again,? and add\b|(?<=[0-9] )(?:\((?:dis)?adv(?:antage|\.)?\)|(?:dis)?adv\b)"
).search
"""Ways to roll that keep a table's rows, and that games define differently."""
adds_dice = re.compile(
    r"(?i)\b(?:two|three|four|[234]|both|pair of) dice\b.{0,20}\b(?:add|sum|total)\w*"
).search
says_twice = _any_of(
    """twice two_(?:times|dice|[0-9]?d[0-9]+s?) with_(?:dis)?advantage zweimal zwei_w* deux_fois
    deux_d* dos_veces dos_d* duas_vezes dois_d* due_volte due_d* dwa_razy dwukrotnie дважды
    два_раза tweemaal twee_keer"""
)
says_again = _any_of(
    """again twice thrice repeat* another once_more once_for (?:two|three|four|[2-9])_times
    two_(?:dice|rolls|[0-9]?d[0-9]+s?) second_(?:roll|time) (?:zwei|drei|noch)mal* erneut wiederhol*
    (?:deux|trois|seconde)_fois une?_autre [àe]_nouveau relance*
    (?:dos|tres)_veces otra_vez de_nuevo repit*
    (?:duas|três)_vezes de_novo novamente (?:due|tre)_volte di_nuovo ripet* dwa_razy dwukrotnie
    ponownie dvakrát znovu дважды два_раза снова ещ[её]_раз двічі opnieuw tweemaal twee_keer
    igen två_gånger uudelleen uudestaan kahdesti kétszer újra""",
    "[2２二]回 もう一度 两次 兩次 두.번",
)
says_in_turn = _any_of(
    """first.{1,80}second (?:once|one)_for.{1,80}(?:once|one|again|another)_for half halves
    erste*.{1,80}zweite* premi*.{1,80}(?:second|deuxi)* prim*.{1,80}se[gc][uo]nd*
    pierwsz*.{1,80}drug* перв*.{1,80}втор* eerste.{1,80}tweede första.{1,80}andra"""
)
"""Words that give each of several rolls its own purpose."""
says_then = _any_of("then next and_for")
says_across = _any_of(
    """across (?:same|whole|entire)_(?:row|line) (?:single|one)_roll ganze_zeile toute_la_ligne
    toda_la_fila"""
)
says_if = _any_of(
    """if unless instead may can optional* alternatively otherwise duplicates? wenn falls statt* si
    sauf se caso jeśli jeżeli pokud если якщо indien"""
)
says_above = _any_of("above preceding oben obige* dessus arriba acima sopra powyż* выше")
says_consult = _any_of("tables? below following consult use determine")
says_tables = _any_of(
    """tables lists (?:each|every|any|either)_(?:table|list) tabellen tableaux tablas tabelas
    tabelle"""
)
ORDER_TO_ROLL = re.compile(
    r"(?i)\b(?:roll|throw)\b[^.!?]{0,40}?\b(?:on|from|using|consult)\b[^.!?]{1,80}"
    r"|\broll (?:randomly|at random)\b"
)
"""An order to roll on something, with the words that name it."""
starts_order = re.compile(r"(?i)(?:^|, |\b(?:or|and|then|can|may|also) )(?:roll|throw) ").search
points_below = _any_of("below following this these here random*")
says_test = _any_of("saves? saving to_hit attack_rolls? rettungs* sauvegarde salvación")
"""Rolls that are for something other than a table."""
is_english = _any_of("the and of for with each they you your are has have it this")

_AMOUNT = """damage dmg hp hit_points? hits? times rounds? turns? minutes? hours? days? weeks?
    months? years? feet ft miles? gold silver coins? [gsc]p xp points? schaden tp runden stunden
    tage* dégâts? pv tours heures jours daño dano horas d[ií]as danni ore giorni obrażeń урон*"""
starts_with_amount = re.compile(rf"(?i)\W*(?:\w{{1,3}} )?{_whole(_AMOUNT)}").match
"""What follows dice that count something: `d6 damage`, `2d4 for hit points`."""

says_each = _any_of(
    """(?:each|every|per|both)_(?:column|table|categor|half|list|word)* separately
    individually combine
    (?:jede|pro)*_spalte chaque_colonne cada_colu* ogni_colonna każd*_kolumn* každ*_sloup*
    кажд*_(?:столб|колон)*"""
)

hints_at_columns = _any_of(
    "mix_(?:and|&)_match (?:use|choose|pick|consult)_(?:the|a|one|your)(?:_[^\\s.]+){0,2}_column"
)

heads_detail = _any_of(
    """descri* effects? notes? details? results? meaning consequences? outcomes? value worth weight
    amount number quantity type beschreibung wirkung effekt effets? efectos? efeitos? effett[oi]
    opis efekt описание эффект"""
)
"""Headings of columns that go with the rest of their row."""

names_a_choice = _any_of(
    """spring summer autumn fall winter day night frühling sommer herbst nacht printemps été automne
    hiver jour nuit primavera verano verão estate otoño outono autunno invierno inverno noche noite
    wiosna lato jesień zima jaro léto podzim весна лето осень зима день ночь forests? hills?
    mountains? deserts? swamps? plains? rivers?
    coast* woods? jungles? towns? city wet dry male female
    kevät kesä syksy talvi päivä yö vår(?:en)? forår sommar höst høst efterår vinter dag natt lente
    zomer herfst tavasz nyár ősz tél kevad suvi sügis talv pavasaris vasara ruduo rudens žiema ziema
    primăvar[aă] var[aă] toamn[aă] iarn[aă] ilkbahar yaz sonbahar kış jar leto jeseň proljeće ljeto
    jesen pomlad poletje літо осінь ніч пролет лято есен estiu tardor hivern άνοιξη καλοκαίρι
    φθινόπωρο χειμώνας xuân đông אביב קיץ סתיו חורף الربيع الصيف الخريف الشتاء 봄 여름 가을 겨울
    [春夏秋冬][天季]? 昼 夜 tag noc giorno notte wald hügel gebirge berge wüste sumpf ebene küste
    forêts? collines? montagnes? désert marais plaines? bosques? colinas? montañas? desierto pantano
    llanuras? floresta montanhas? deserto pântano foresta colline montagn[ae] palude pianura góry
    bagn[oa] лес холмы горы пустыня болото равнина metsä vuoret suo skog männlich weiblich homme
    femme hombre mujer masculin[oe]? f[eé]m[ei]nin[oe]?"""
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
