"""NAME.cards.yaml."""

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.kinds.cards import CardsKind
from wardenpress.model.mention import Mention
from wardenpress.model.print.cards import (
    LISTED_ROLLS,
    NAMED_SIZES,
    SIZE_HINT,
    USUAL_SIZE,
    Cards,
    parse_size,
)
from wardenpress.model.project.source import Source
from wardenpress.model.project.summary import PlayAidSummary, Summary
from wardenpress.model.wording import title_from_name
from wardenpress.read.papers import PAPER_NAMES
from wardenpress.read.yaml.fields import FieldReader
from wardenpress.read.yaml.keys import Key, Keys
from wardenpress.read.yaml.value_types import (
    FLAG,
    TEXT,
    mapping_of,
    one_of,
    one_or_more,
    parsed,
    whole_number,
)

_ONLY_FOR_CARDS = ("size", "picture", "backs", "back_picture")


class CardsKeys(Keys):
    """A NAME.cards.yaml file in content/."""

    title = Key(
        TEXT, "This name appears on the site, at the head of a list and on the backs of cards."
    )
    table = Key(
        one_or_more(Mention, "no table is named here", "Name one: table: spells"),
        "The results come from this table or generator, or from a list of them. "
        "`spells.Name` prints one column.",
        required=True,
    )
    layout = Key(
        one_of(("cards", "list"), "cards"),
        "Choose `cards` to cut out, which is the default, or a `list` to tick off.",
    )
    rolls = Key(
        whole_number(0, 1, limits.PRINTED_ROLLS),
        "Each table is rolled this many times. "
        "Without it, each row gets a card, and a list has 20 results.",
    )
    seed = Key(
        TEXT,
        "Change this text to get other rolls. "
        "The default is the file's path in content/, without its endings.",
    )
    set = Key(mapping_of(TEXT), "This makes choices for the rolls: `{terrain: Woods}`.")
    size = Key(
        parsed(parse_size, "a card size", SIZE_HINT, [*NAMED_SIZES, "63x88mm"]),
        "A card is `poker` (the default), `tarot`, `mini` or `index`, or has a size in mm, cm "
        "or in, such as `63x88mm`.",
    )
    picture = Key(TEXT, "This column or field holds the path of each card's picture in content/.")
    backs = Key(FLAG, "`true` adds a page of backs after each page of cards.")
    back_picture = Key(TEXT, "This picture in content/ is printed on the backs.")
    papers = Key(
        PAPER_NAMES,
        "The cards are made for these papers in place of the project's, such as `[a4]`.",
    )
    secret = Key(FLAG, "`true` keeps the cards out of the players' edition.")


def read_cards(reader: FieldReader) -> Source:
    file = reader.file
    keys = CardsKeys(reader, reader.only_document())
    cards_id, is_list = file.removeprefix("content/").rsplit(".", 2)[0], keys.layout == "list"
    for key in (each for each in _ONLY_FOR_CARDS if is_list and each in keys.nodes):
        hint = "Remove it, or write layout: cards"
        reader.warn(Code.BAD_VALUE, keys.nodes[key], f"a list has no use for '{key}'", hint)
    cards = Cards(
        id=cards_id,
        title=keys.title or title_from_name(cards_id),
        file=file,
        tables=keys.table,
        is_list=is_list,
        rolls=keys.rolls or (LISTED_ROLLS if is_list else 0),
        seed=keys.seed or cards_id,
        choices=tuple((Mention(name.value, name.line), option) for name, option in keys.set),
        size=keys.size or USUAL_SIZE,
        picture=keys.picture,
        backs=keys.backs or bool(keys.back_picture),
        back_picture=keys.back_picture,
        lines={key: node.line for key, node in keys.nodes.items()},
    )
    url = f"{cards_id}-cards.html"
    printables = tuple(each for each in CardsKind.printables if each.name == keys.layout)
    summary = PlayAidSummary(
        "cards", cards_id, cards.title, file, url, papers=keys.papers, printables=printables
    )
    return Source(Summary(file, play_aid=summary), play_aid=cards)
